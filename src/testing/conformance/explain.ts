import { cardName } from '../../board/cards.js';
import type { Change } from '../../board/changes.js';
import { listed, quoted } from '../../board/words.js';
import { placeName } from '../../board/spaces.js';
import { describeEvent } from '../../host/describe-event.js';
import { resume } from '../../host/replay.js';
import { metaOf, traceLength, traceOf } from '../../host/step.js';
import { whyNot, type Refusal } from '../../host/why-not.js';
import type { CoupEvent } from '../../state/events.js';
import type { TraceEntry } from '../../trace/entries.js';
import { describeField } from '../../trace/figures.js';
import type { Path } from '../paths.js';

/** What an engine got wrong at the end of a game. */
export type Mistake =
  | { kind: 'accepts' | 'refuses'; event: CoupEvent }
  | { kind: 'position'; differences: Change[]; isIdle: boolean }
  | { kind: 'ranking'; found: unknown }
  | { kind: 'throws'; call: string; error: unknown };

export interface Explanation {
  rule: string;
  words: string;
}

/** The entries that settle a field even when they leave it as it was. */
const SETTLED_BY: Partial<Record<Change['field'], TraceEntry['type'][]>> = {
  sabotage: ['sabotage', 'noSabotage', 'markersRemoved'],
  terror: ['markersRemoved'],
  trail: ['trailKept'],
  leaders: ['coupSkipped'],
  leaderFlipped: ['coupToLeader'],
};

const settles = (entry: TraceEntry, { place, field }: Change): boolean =>
  entry.changes.some((change) => change.place === place && change.field === field) ||
  !!SETTLED_BY[field]?.includes(entry.type);

const MOST_DIFFERENCES = 3;

/** Blames the earliest entry that settles something that differs, since later differences may follow from it. */
function explainPosition(
  entries: readonly TraceEntry[],
  mistake: Mistake & { kind: 'position' },
  rule: string,
): Explanation {
  const check = entries.find(({ type }) => type === 'victoryCheck');
  const ending = entries.find(({ type }) => type === 'gameOver');
  if (check && !ending && mistake.isIdle) {
    return {
      rule: check.rule,
      words: `Nobody has won. ${check.text} The engine takes no move, as if the game were over.`,
    };
  }
  const cause =
    (check && ending) ||
    entries.find((entry) => mistake.differences.some((change) => settles(entry, change)));
  const own = mistake.differences.filter((change) => cause && settles(cause, change));
  const shown = (own.length ? own : mistake.differences).slice(0, MOST_DIFFERENCES).map((change) => {
    const { name, before, after } = describeField(change);
    return `${change.place && change.place !== 'cards' ? `${placeName(change.place)}: ` : ''}${name} should be ${before}, and the engine has ${after}`;
  });
  const more = mistake.differences.length - shown.length;
  return {
    rule: cause?.rule ?? rule,
    words: `${cause ? cause.text : 'No rule makes this change here.'} ${shown.join('; ')}${more ? ` (and ${more} more)` : ''}.`,
  };
}

/** The rule that a mistake breaks, and what it is in the game's words. `rule` is that of the case. */
export function explain(game: Path, mistake: Mistake, rule: string): Explanation {
  const { snapshot } = resume(game);
  const before = game.events.length
    ? traceLength(resume({ ...game, events: game.events.slice(0, -1) }).snapshot)
    : 0;
  const entries = traceOf(snapshot).slice(before);
  const ending = entries.find(({ type }) => type === 'gameOver');
  switch (mistake.kind) {
    case 'position':
      return explainPosition(entries, mistake, rule);
    case 'ranking': {
      const found = Array.isArray(mistake.found)
        ? listed(mistake.found.map((faction) => String(faction).toUpperCase()))
        : quoted(mistake.found);
      return { rule: '7', words: `${ending?.text} The engine ranks ${found}.` };
    }
    case 'throws':
      return {
        rule,
        words: `The engine fails in ${mistake.call}: ${mistake.error instanceof Error ? mistake.error.message : quoted(mistake.error)}`,
      };
  }
  const move = `“${describeEvent(mistake.event)}”`;
  const here = ending?.rule ?? metaOf(snapshot).rule;
  const { borrowing } = snapshot.context;
  const when = borrowing ? `under ${cardName(borrowing.card)}` : 'here';
  if (mistake.kind === 'refuses')
    return { rule: here, words: `${move} may be played ${when}. The engine refuses it.` };
  const refusal = whyNot(snapshot, mistake.event) as Refusal;
  return {
    rule: here,
    words: `${move} may not be played ${when}. ${refusal.message}${ending || refusal.rule === here ? '' : ` [${refusal.rule}]`} The engine accepts it.`,
  };
}
