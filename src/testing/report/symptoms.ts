import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { cardName } from '../../board/cards.js';
import type { Change } from '../../board/changes.js';
import { FACTIONS } from '../../board/factions.js';
import type { GameResult, Scores } from '../../board/scores.js';
import { isRecord } from '../../board/values.js';
import { capitalised, listed, quoted } from '../../board/phrases.js';
import { describeEvent } from '../../host/describe-event.js';
import { cardOf } from '../../host/preview.js';
import { aFactionActs, metaOf, sayWhoActs, stepOf } from '../../host/step.js';
import { failingGuards, whyNot } from '../../host/why-not.js';
import { isFinalCoup } from '../../state/allowances.js';
import type { CoupEvent } from '../../state/events.js';
import type { EntryDetails } from '../../trace/details.js';
import { toTraceEntry, type StoredEntry } from '../../trace/entries.js';
import { headline } from '../../trace/headlines.js';
import { itemsOf } from '../../trace/log.js';
import { blame, isBookkeeping, isMistyped, keyOf, kindOf, sayDifferences, type Blame } from './causes.js';
import { contentsFor, frozenControlIn, limitsOn, traitsOf } from './traits.js';
import { rulingOnOutcome, rulingOnVerdict, type Ruling } from '../games/rulings.js';
import type { Probed } from '../games/probes.js';
import type { PlayedCase } from '../games/played-case.js';
import type { Mistake, Point } from '../run/runner.js';

/** What a mistake looks like from outside: enough to put it in words, and to tell whether another is the same fault. */
export interface Symptom {
  /** Equal wherever the same fault shows, so that failures can be grouped. */
  key: string;
  /**
   * For an error that was thrown: where, and how it begins. A smaller game fails in the same way only if this is equal
   * too.
   */
  errorKind?: string;
  /** What is unusual here, apart from the circumstances. See `traits.ts`. */
  traits?: string[];
  /** The card that made a difference to a wrong figure, and by how much that is off. */
  because?: string;
  amount?: number;
  ruling?: Ruling;
  /** By default, that of the case. */
  rule?: string;
  event?: CoupEvent;
  error?: unknown;
  /** The other faults that could have led an engine to this step. */
  causes?: Symptom[];
  /** Only one failure of each group is ever put into words. `who` is the thing under test, such as `the engine`. */
  say: (who: string) => string;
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
    rule: start.citation.rule,
    say: (who) =>
      `${headline(start)}, which is played to the end of Redeploy unless its victory check finds a winner. ${capitalised(who)} ends the game before it.`,
  };
}

function ofBlame(point: Point, { causes, differences }: Blame): Symptom {
  const first = differences[0] as Change;
  const say = (who: string): string => sayDifferences(differences, who);
  if (isMistyped(first)) return { key: `type ${kindOf(first)}`, say };
  const amount = Number(first.after) - Number(first.before);
  const shape = `${first.field.endsWith('Bases') ? 'Bases' : kindOf(first)} ${typeof first.after === 'number' && amount > 0}`;
  const last = causes.at(-1);
  if (!last)
    return {
      key: `${stepOf(point.snapshot)} ${shape}`,
      say: (who) => `No rule makes this change here. ${say(who)}`,
    };
  // Both games are over, and only the count of rounds shows that the engine's had no final round.
  if (last.details.type === 'coupHandoff' && last.details.final && point.snapshot.context.result)
    return { ...ofFinalRound(last), traits: ['won'] };
  const cause = causes.find(({ details }) => cardOf([details])) ?? last;
  const card = cardOf([cause.details]);
  return {
    key: `${keyOf(last)} ${shape}`,
    because: card ? cardName(card) : undefined,
    amount,
    ruling: rulingOnOutcome(point.snapshot, causes),
    rule: cause.citation.rule,
    say: (who) => sentences(...causes.slice(-MOST_CAUSES).map(textOf), say(who)),
  };
}

const ofTable = ({ point, differences }: Of<'table'>): Symptom[] =>
  blame(entriesAt(point), differences).map((one) => ofBlame(point, one));

const nearAWin = (margins: Scores): string[] => FACTIONS.filter((faction) => margins[faction] >= -1);

/** An engine that ends the game where it should not, or plays on where it should not. */
function ofEnding({ point, takes }: Of<'wrongStep'>): Symptom | undefined {
  const { board, result } = point.snapshot.context;
  const [ending, check, start] = (['gameOver', 'victoryCheck', 'coupHandoff'] as const).map((type) =>
    find(point, type),
  );
  if (ending && result)
    return {
      key: `plays on ${result.reason === 'victoryCheck' && result.winners[0]}`,
      rule: ending.citation.rule,
      say: (who) =>
        `${textOf(ending)} The game is over, and ${who} plays on${takes ? `: it takes “${describeEvent(takes)}”` : ''}.`,
    };
  if (check?.details.type !== 'victoryCheck' || takes) return undefined;
  const near = nearAWin(check.details.margins);
  const say = (who: string): string =>
    `Nobody has won. ${textOf(check)} ${capitalised(who)} takes no move, as if the game were over.`;
  if (near.length) return { key: OVER, traits: near, rule: check.citation.rule, say };
  return isFinalCoup(board) && start ? ofFinalRound(start) : undefined;
}

/** An engine that skips a step, or adds one. What its table then shows only follows from that, and is left out. */
function ofStep({ point, takes, adds, missedEarnings }: Of<'wrongStep'>): Symptom {
  const { snapshot } = point;
  const { rule, text } = metaOf(snapshot);
  const [step, instead] = [
    stepOf(snapshot),
    takes ? `it takes “${describeEvent(takes)}”` : 'it takes no move',
  ];
  const byCard = entriesAt(point).findLast(({ details }) => details.type === 'move' && cardOf([details]));
  const why = textOf(find(point, 'coupSkipped') ?? find(point, 'withdrawalBudget') ?? byCard);
  const ruling = rulingOnOutcome(snapshot, entriesAt(point));
  if (adds || !aFactionActs(snapshot))
    return {
      key: `adds ${adds?.step ?? (takes && describeEvent(takes))}`,
      ruling,
      rule: adds?.rule,
      say: (who) =>
        sentences(
          why,
          `${capitalised(who)} adds a step${adds ? `, ${adds.step},` : ''} that is not due here: ${instead}.`,
          step !== adds?.step && `The next step is ${step}.`,
        ),
    };
  return {
    // ARVN's two steps of Redeploy have the same pass, so a skip of the first may show only at the second.
    key: `skips ${step.replace(/Troops|Police/, '')}`,
    ruling,
    rule,
    say: (who) =>
      sentences(
        why,
        `${sayWhoActs(snapshot)} should be asked here, at the step ${step}: “${text}”`,
        `${capitalised(who)} does not ask: ${instead}.`,
        missedEarnings &&
          step !== 'desertion' &&
          step !== 'sabotage' &&
          'It has not come as far as the earnings.',
      ),
  };
}

function ofWrongStep(mistake: Of<'wrongStep'>): Symptom | Symptom[] {
  const { point, differences, missedEarnings, adds, takes } = mistake;
  const blames = missedEarnings
    ? []
    : blame(
        entriesAt(point),
        differences.filter((change) => !isBookkeeping(change)),
      );
  const figures = blames.filter(({ causes }) => causes.length).map((one) => ofBlame(point, one));
  // The engine is still at the step because its last move did too little, so the wrong figures are the fault.
  if (adds && figures.length && itemsOf(point.snapshot.context.events).at(-1)?.type === takes?.type)
    return figures;
  const [ending, step] = [!adds && ofEnding(mistake), ofStep(mistake)];
  return ending ? { ...ending, causes: [...figures, step] } : { ...step, causes: figures };
}

/** A move that is refused for one of these reasons is the same fault at whichever step it is accepted. */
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
  const cause = refusal && failingGuards(snapshot, event)?.[0];
  return {
    key:
      refusal && OUT_OF_TURN.includes(refusal.code)
        ? refusal.code
        : `${stepOf(snapshot)} ${event.type} ${cause} ${!refusal && frozen.length > 0}`,
    traits: refusal ? (frozen.length ? ['frozen'] : []) : [...traitsOf(event), ...limitsOn(event, snapshot)],
    ruling: rulingOnVerdict(snapshot, event),
    rule,
    event,
    say: (who) =>
      sentences(
        move,
        refusal?.message,
        refusal && !result && refusal.rule !== rule && `[${refusal.rule}]`,
        ...frozen,
        `${capitalised(who)} ${refusal ? 'accepts' : 'refuses'} it.`,
        !refusal && contentsFor(snapshot, event),
      ),
  };
}

/** An engine that has one phase shows by a ranking that it has ended the game there. */
function ofEarlyRanking(point: Point): Symptom {
  const check = find(point, 'victoryCheck');
  const near = check?.details.type === 'victoryCheck' ? nearAWin(check.details.margins) : [];
  return {
    key: OVER,
    traits: near,
    rule: check?.citation.rule ?? '6.4.5',
    say: (who) =>
      sentences(
        check ? `Nobody has won. ${textOf(check)}` : 'This is not the final round.',
        `${capitalised(who)} gives a ranking, as if the game were over.`,
      ),
  };
}

function ofRanking({ point, found }: Of<'ranking'>): Symptom {
  const ending = find(point, 'gameOver');
  if (!ending) return ofEarlyRanking(point);
  const { ranking, margins } = ending.details as GameResult & { margins: Scores };
  const given: unknown[] = Array.isArray(found) ? found : [];
  const place = ranking.findIndex((faction, index) => faction !== given[index]);
  const isTie = FACTIONS.some(
    (one) => one === given[place] && margins[one] === margins[ranking[place] ?? one],
  );
  const words = given.length ? listed(given.map((faction) => String(faction).toUpperCase())) : quoted(found);
  return {
    key: 'ranking',
    traits: isTie ? ['tie'] : [],
    rule: '7',
    say: (who) => `${textOf(ending)} ${capitalised(who)} ranks ${words}.`,
  };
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

function ofThrow({ call, error, event, point }: Of<'throws'>): Symptom {
  const move = event && `“${describeEvent(event)}”`;
  // What follows the first words of an error is most often the figures of its game.
  const lead = /^[\p{L} ]*/u.exec(sayError(error))?.[0];
  return {
    key: `${call} ${event?.type}`,
    errorKind: `${stepOf(point.snapshot)} ${(error as Error | undefined)?.name} ${lead}`,
    event: call === 'accepts' ? event : undefined,
    error,
    say: (who) =>
      call === 'check'
        ? `The check fails ${move ? `after ${move}` : 'at the start'}: ${sayError(error)}`
        : `${capitalised(who)} fails in ${call}: ${sayError(error)}${move ? `, on ${move}` : ''}.`,
  };
}

function symptomsIn(mistake: Mistake): Symptom | Symptom[] {
  switch (mistake.kind) {
    case 'table':
      return ofTable(mistake);
    case 'wrongStep':
      return ofWrongStep(mistake);
    case 'ranking':
      return ofRanking(mistake);
    case 'throws':
      return ofThrow(mistake);
    default:
      return ofVerdict(mistake);
  }
}

/** A symptom as one game showed it, with the point in that game. */
export interface Failure extends Symptom {
  name: string;
  rule: string;
  /** The case was built to show this rule. */
  isAboutThisRule: boolean;
  /** The case plays a plain one again in other circumstances. */
  isInCircumstances: boolean;
  /** The whole game that was being played, with all that was asked in it. */
  moments: readonly Probed[];
  point: Point;
}

export const failuresOf = (
  mistakes: readonly Mistake[],
  { name = '', rule, plain, moments }: Partial<Omit<PlayedCase, 'moments'>> & Pick<Failure, 'moments'>,
): Failure[] =>
  mistakes.flatMap((mistake) => {
    const { point } = mistake;
    const { played } = point.snapshot.context.board.cards;
    return [symptomsIn(mistake)].flat().map((symptom) => ({
      ...symptom,
      name,
      moments,
      point,
      traits: [...(symptom.traits ?? []), ...(phaseBorrowedBy(played) ? [String(played)] : [])],
      rule: symptom.rule ?? rule ?? metaOf(point.snapshot).rule,
      isAboutThisRule: (symptom.rule ?? rule) === rule,
      isInCircumstances: !!plain,
    }));
  });
