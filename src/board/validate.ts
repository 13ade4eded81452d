import { EMPTY_SPACE, toBoard, toPosition, type Board } from './board.js';
import { cardName, COUP_CARD_COUNT, isCoupCard } from './cards.js';
import { available, markersLeft } from './counts.js';
import { pathName } from './fields.js';
import { InputError, type InputIssue } from './input-error.js';
import { bases, coinPieces, MAX_BASES, POOL_NAMES, POOLS } from './pieces.js';
import type { Position, PositionInput } from './position.js';
import { check } from './schema-parts.js';
import { positionSchema } from './schema.js';
import { SPACE_IDS, SPACES, type SpaceId } from './spaces.js';
import { MARKERS } from './tracks.js';
import { isRecord } from './values.js';
import { counted } from './phrases.js';

function* cardIssues({ cards, leaders }: Board): Generator<InputIssue> {
  const { played, upcoming, coupsLeft, underWay } = cards;
  const isView = played !== null && leaders.includes(played);
  const viewed = isView
    ? `card ${played} is already among the leaders, so this position was taken during a Coup card or at the game's end`
    : underWay && 'this position was taken during desertion or a borrowed phase';
  if (viewed) {
    yield {
      path: isView ? 'cards.played' : 'cards.underWay',
      message: `${viewed}. It is a view, not a save: load the game file (the starting position and its events) instead`,
    };
  }
  const places: [string, number | null][] = [
    ['cards.played', isView ? null : played],
    ...upcoming.map((card, index): [string, number] => [`cards.upcoming.${index}`, card]),
    ...leaders.map((card, index): [string, number] => [`leaders.${index}`, card]),
  ];
  const seen = new Map<number | null, string>();
  for (const [path, card] of places.filter((place) => place?.[1])) {
    if (seen.has(card))
      yield {
        path,
        message: `card ${card} is also at ${seen.get(card)}`,
        text: `${cardName(card as number)} is in two places: ${pathName(seen.get(card) as string)}, and ${pathName(path)}`,
      };
    else seen.set(card, path);
  }
  const coups = [played, ...upcoming].filter(isCoupCard).length;
  if (coups > coupsLeft) {
    yield {
      path: 'cards.coupsLeft',
      message: `is ${coupsLeft}, but played and upcoming hold ${coups} Coup cards`,
    };
  }
  if (coupsLeft + leaders.length - Number(isView) > COUP_CARD_COUNT) {
    yield {
      path: 'cards.coupsLeft',
      message: `is ${coupsLeft} with ${counted(leaders.length, 'leaders')}, but the game has only ${COUP_CARD_COUNT} Coup cards`,
    };
  }
}

const inSpace = (id: SpaceId, field: string, message: string): InputIssue => ({
  path: `spaces.${id}.${field}`,
  message,
  text: message.startsWith(SPACES[id].name) ? message : `${SPACES[id].name}: ${message}`,
});

function* spaceIssues({ spaces }: Board): Generator<InputIssue> {
  for (const id of SPACE_IDS) {
    const space = spaces[id];
    if (space === EMPTY_SPACE) continue;
    const { name, kind, population, country } = SPACES[id];
    if (kind === 'loc') {
      if (bases(space) > 0) yield inSpace(id, 'pieces', 'a LoC cannot hold a Base');
      if (space.terror > 0) yield inSpace(id, 'terror', 'a LoC takes Sabotage, not Terror');
    } else {
      if (bases(space) > MAX_BASES)
        yield inSpace(id, 'pieces', `${name} has ${bases(space)} Bases, and a space holds ${MAX_BASES}`);
      if (space.sabotage)
        yield inSpace(id, 'sabotage', `${name} is not a LoC, so it takes Terror, not Sabotage`);
    }
    if (country === 'North Vietnam' && coinPieces(space) > 0)
      yield inSpace(id, 'pieces', 'US and ARVN pieces cannot be in North Vietnam');
    if (population === 0 && space.supportOpposition !== 'neutral')
      yield inSpace(id, 'supportOpposition', `${name} has no Population, so it is always neutral`);
  }
}

function* supplyIssues(board: Board): Generator<InputIssue> {
  for (const pool of POOL_NAMES) {
    const { size, pieces } = POOLS[pool];
    const used = size - available(board, pool);
    if (used > size) {
      const say = (what: string): string =>
        `the map and the boxes hold ${used} ${what}, and the game has ${size}`;
      yield { path: 'spaces', message: say(`${pool} (${pieces.join(', ')})`), text: say(pool) };
    }
  }
  const markers = MARKERS - markersLeft(board);
  if (markers > MARKERS) {
    const message = `${markers} Terror and Sabotage markers are out, and the game has ${MARKERS}`;
    yield { path: 'spaces', message, text: message };
  }
}

function* aidIssues({ aid, ruleSet }: Board): Generator<InputIssue> {
  const isTooLow = aid < 0 && !ruleSet.negativeAid;
  if (!isTooLow) return;
  const say = (option: string): string => `is ${aid}, and goes below 0 only with the ${option} option`;
  yield { path: 'aid', message: say('negativeAid'), text: `Aid ${say(`“${pathName('negativeAid')}”`)}` };
}

/** Every way in which well-formed values fail to make a possible table. */
export function boardIssues(board: Board): InputIssue[] {
  return [...aidIssues(board), ...cardIssues(board), ...spaceIssues(board), ...supplyIssues(board)];
}

/** Malformed values are set aside, so that they hide no issue in the rest. */
export function examinePosition(data: unknown): { board: Board; issues: InputIssue[] } {
  const { issues, sound } = check(positionSchema, data);
  const board = toBoard((issues.length ? { cards: {}, ...(sound as object) } : sound) as PositionInput);
  return { board, issues: [...issues, ...boardIssues(board)] };
}

/** @throws {InputError} listing every issue. */
export function parseBoard(data: unknown): Board {
  if (isRecord(data) && 'position' in data) {
    const message = 'this is a game, not a position: give its position, or use parseGame or resume';
    throw new InputError([{ path: '', message }]);
  }
  const { board, issues } = examinePosition(data);
  if (issues.length) throw new InputError(issues);
  return board;
}

/**
 * Checks unknown data, and gives it back as a position in the written form.
 * @throws {InputError} listing every issue.
 */
export const parsePosition = (data: unknown): Position => toPosition(parseBoard(data));
