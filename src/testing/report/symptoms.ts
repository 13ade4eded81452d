import { cardName } from '../../board/cards.js';
import type { Change } from '../../board/changes.js';
import { FACTIONS } from '../../board/factions.js';
import type { GameResult, Scores } from '../../board/scores.js';
import { isRecord } from '../../board/values.js';
import { listed, quoted } from '../../board/words.js';
import { describeEvent } from '../../host/describe-event.js';
import { cardOf } from '../../host/preview.js';
import { metaOf, sayWhoActs, stepOf } from '../../host/step.js';
import { failingGuards, whyNot } from '../../host/why-not.js';
import { isFinalCoup } from '../../state/allowances.js';
import type { CoupEvent } from '../../state/events.js';
import type { EntryDetails } from '../../trace/details.js';
import { toTraceEntry, type StoredEntry } from '../../trace/entries.js';
import { headline } from '../../trace/headlines.js';
import { itemsOf } from '../../trace/log.js';
import { blame, isBookkeeping, isMistyped, keyOf, kindOf, sayDifferences, type Blame } from './causes.js';
import { cardsAt, contentsFor, frozenControlIn, limitsOn, traitsOf } from './traits.js';
import type { Point } from '../run/model.js';
import { rulingOnOutcome, rulingOnVerdict, type Ruling } from '../games/rulings.js';
import type { Mistake } from '../run/runner.js';

/** One way of being wrong, as one case shows it. */
export interface Symptom {
  /** Equal wherever the same fault shows, so that sightings can be grouped. */
  key: string;
  /** What is out of the ordinary here, besides the cards in play. */
  traits?: string[];
  /** The card that made a difference to a wrong figure, and by how much that is off. */
  because?: string;
  amount?: number;
  ruling?: Ruling;
  /** By default, that of the case. */
  rule?: string;
  event?: CoupEvent;
  /** A function, since only one sighting of each group is ever put into words. */
  say: () => string;
}

type Of<Kind extends Mistake['kind']> = Mistake & { kind: Kind };

const MOST_CAUSES = 3;

const entriesAt = ({ snapshot, since }: Point): StoredEntry[] => itemsOf(snapshot.context.log, since);
const find = (point: Point, type: EntryDetails['type']): StoredEntry | undefined =>
  entriesAt(point).find(({ details }) => details.type === type);
const textOf = (entry: StoredEntry | undefined): string => (entry ? toTraceEntry(entry).text : '');
const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

/** The key of a game that the engine has ended, where the round should go on. */
const OVER = 'over';

function ofFinalRound(start: StoredEntry): Symptom {
  return {
    key: OVER,
    traits: ['final'],
    rule: start.citation.rule,
    say: () =>
      `${headline(start)}, which is played to the end of Redeploy unless its victory check finds a winner. The engine ends the game before it.`,
  };
}

function ofBlame(point: Point, { causes, differences }: Blame): Symptom {
  const first = differences[0] as Change;
  const say = (): string => sayDifferences(differences);
  if (isMistyped(first)) return { key: `type ${kindOf(first)}`, say };
  const amount = Number(first.after) - Number(first.before);
  const shape = `${first.field.endsWith('Bases') ? 'Bases' : kindOf(first)} ${typeof first.after === 'number' && amount > 0}`;
  const last = causes.at(-1);
  if (!last)
    return {
      key: `${stepOf(point.snapshot)} ${shape}`,
      say: () => `No rule makes this change here. ${say()}`,
    };
  // Both games are over, and only the count of rounds shows that the engine's had no final round.
  if (last.details.type === 'coupHandoff' && last.details.final && point.snapshot.context.result)
    return { ...ofFinalRound(last), traits: ['final', 'won'] };
  const cause = causes.find(({ details }) => cardOf([details])) ?? last;
  const card = cardOf([cause.details]);
  return {
    key: `${keyOf(last)} ${shape}`,
    because: card ? cardName(card) : undefined,
    amount,
    ruling: rulingOnOutcome(point.snapshot, causes),
    rule: cause.citation.rule,
    say: () => sentences(...causes.slice(-MOST_CAUSES).map(textOf), say()),
  };
}

const ofTable = ({ point, differences }: Of<'table'>): Symptom[] =>
  blame(entriesAt(point), differences).map((one) => ofBlame(point, one));

const NOTABLE: readonly EntryDetails['type'][] = ['desertion', 'coupSkipped', 'sabotage', 'move'];

function ofStraying({ point, differences, takes, isUnpaid }: Of<'astray'>): Symptom | Symptom[] {
  const { snapshot } = point;
  const entries = entriesAt(point);
  const [ending, check, start] = (['gameOver', 'victoryCheck', 'coupHandoff'] as const).map((type) =>
    find(point, type),
  );
  const blames = blame(
    entries,
    differences.filter((change) => !isBookkeeping(change)),
  );
  const explained = blames.filter(({ causes }) => causes.length);
  if (explained.length && !isUnpaid) return explained.map((one) => ofBlame(point, one));

  const instead = takes && `it takes “${describeEvent(takes)}”`;
  if (ending) {
    const { reason, winners } = snapshot.context.result as GameResult;
    return {
      key: `plays on ${reason === 'victoryCheck' && winners[0]}`,
      rule: ending.citation.rule,
      say: () =>
        `${textOf(ending)} The game is over, and the engine plays on${instead ? `: ${instead}` : ''}.`,
    };
  }
  const traits = NOTABLE.filter((type) => find(point, type));
  if (check?.details.type === 'victoryCheck' && !takes) {
    const { margins } = check.details;
    const near = FACTIONS.filter((faction) => margins[faction] >= -1);
    const isFinal = isFinalCoup(snapshot.context.board);
    const say = (): string =>
      `Nobody has won. ${textOf(check)} The engine takes no move, as if the game were over.`;
    if (near.length)
      return { key: OVER, traits: [...near, ...(isFinal ? ['final'] : [])], rule: check.citation.rule, say };
    if (isFinal && start) return ofFinalRound(start);
  }
  const { rule } = metaOf(snapshot);
  return {
    key: `astray ${stepOf(snapshot)}`,
    traits,
    ruling: rulingOnOutcome(snapshot, entries),
    rule: isUnpaid ? undefined : rule,
    say: () =>
      sentences(
        textOf(find(point, 'coupSkipped') ?? find(point, 'withdrawalBudget')),
        `The next step is ${stepOf(snapshot)}, where ${sayWhoActs(snapshot)} acts.`,
        `The engine is at another: ${instead ?? 'it takes no move of this one'}.`,
        isUnpaid
          ? 'It has not come as far as the earnings.'
          : blames[0] && sayDifferences(blames[0].differences),
      ),
  };
}

/** These refusals say nothing of the step that they are met at. */
const OUT_OF_TURN = ['wrongStep', 'wrongFaction', 'gameOver'];

function ofVerdict({ point, event }: Of<'accepts' | 'refuses'>): Symptom {
  const { snapshot } = point;
  const { borrowing, result } = snapshot.context;
  const refusal = whyNot(snapshot, event);
  const rule = result
    ? (find(point, 'gameOver')?.citation.rule ?? metaOf(snapshot).rule)
    : metaOf(snapshot).rule;
  const frozen = frozenControlIn(snapshot, event);
  const move = `“${describeEvent(event)}” may ${refusal ? 'not ' : ''}be played ${borrowing ? `under ${cardName(borrowing.card)}` : 'here'}.`;
  const cause = refusal ? failingGuards(snapshot, event)?.[0] : limitsOn(event, point);
  return {
    key:
      refusal && OUT_OF_TURN.includes(refusal.code)
        ? refusal.code
        : `${stepOf(snapshot)} ${event.type} ${cause} ${!refusal && frozen.length > 0}`,
    traits: refusal ? (frozen.length ? ['frozen'] : []) : traitsOf(event),
    ruling: rulingOnVerdict(snapshot, event),
    rule,
    event,
    say: () =>
      sentences(
        move,
        refusal?.message,
        refusal && !result && refusal.rule !== rule && `[${refusal.rule}]`,
        ...frozen,
        `The engine ${refusal ? 'accepts' : 'refuses'} it.`,
        !refusal && contentsFor(snapshot, event),
      ),
  };
}

function ofRanking({ point, found }: Of<'ranking'>): Symptom {
  const ending = find(point, 'gameOver');
  const { ranking, margins } = ending?.details as GameResult & { margins: Scores };
  const given: unknown[] = Array.isArray(found) ? found : [];
  const place = ranking.findIndex((faction, index) => faction !== given[index]);
  const isTie = FACTIONS.some(
    (one) => one === given[place] && margins[one] === margins[ranking[place] ?? one],
  );
  const words = given.length ? listed(given.map((faction) => String(faction).toUpperCase())) : quoted(found);
  return { key: `ranking ${isTie}`, rule: '7', say: () => `${textOf(ending)} The engine ranks ${words}.` };
}

function sayError(error: unknown): string {
  const { message, code } = (error ?? {}) as { message?: unknown; code?: unknown };
  const codes = isRecord(error) && code !== undefined ? ` (${String(code)})` : '';
  if (typeof message === 'string') return message + codes;
  return isRecord(error)
    ? Object.entries(error)
        .map(([key, value]) => `${key} ${quoted(value)}`)
        .join(', ')
    : quoted(error);
}

function ofThrow({ call, error, event }: Of<'throws'>): Symptom {
  return {
    key: `${call} ${event?.type}`,
    event: call === 'accepts' ? event : undefined,
    say: () =>
      `The engine fails in ${call}: ${sayError(error)}${event ? `, on “${describeEvent(event)}”` : ''}.`,
  };
}

function symptomsIn(mistake: Mistake): Symptom | Symptom[] {
  switch (mistake.kind) {
    case 'table':
      return ofTable(mistake);
    case 'astray':
      return ofStraying(mistake);
    case 'ranking':
      return ofRanking(mistake);
    case 'throws':
      return ofThrow(mistake);
    default:
      return ofVerdict(mistake);
  }
}

/** A symptom, with the case and the point at which it was seen. */
export interface Sighting extends Symptom {
  name: string;
  rule: string;
  /** The case was built to show this rule. */
  isOnTopic: boolean;
  point: Point;
  cards: string[];
}

export const sightingsOf = (
  mistakes: readonly Mistake[],
  { name, rule }: { name: string; rule: string },
): Sighting[] =>
  mistakes.flatMap((mistake) =>
    [symptomsIn(mistake)].flat().map((symptom) => ({
      ...symptom,
      name,
      rule: symptom.rule ?? rule,
      isOnTopic: (symptom.rule ?? rule) === rule,
      point: mistake.point,
      cards: cardsAt(mistake.point),
    })),
  );
