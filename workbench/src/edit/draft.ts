import { applyChanges, parsePosition, ruleSetOf, viewOf, type Position } from 'fitl-coup';
import type { Draft } from '../game/game';
import { corrected } from './correct';
import { issuesOf } from './issues';
import { differ, valuesBetween, withValues, type Values } from './values';
import { snapshotOf, type Shown } from '../page/context';

/** A draft laid over the table as it stands. */
export interface Drafted {
  /** Possibly no possible table. */
  position: Position;
  faults: string[];
  /** What applying it would change, once it has no faults. */
  edit?: Values;
}

export function drafted(shown: Pick<Shown, 'game' | 'run'>): Drafted {
  const { game, run } = shown;
  const table = viewOf(snapshotOf(shown)).position;
  const typed = withValues(table, Object.assign({}, ...(game.draft?.steps ?? [])) as Values);
  const position = differ(ruleSetOf(typed.rules), ruleSetOf(table.rules))
    ? typed
    : { ...typed, rules: table.rules };
  // A table that is to be started on has no card under way, nor the played card in the leader box.
  const hasActed = (card: number): boolean => card === table.cards.played && table.leaders.includes(card);
  const leaders = position.leaders.filter((card) => !hasActed(card));
  const cards = { ...position.cards, underWay: false };
  const issues = issuesOf(() => parsePosition({ ...position, cards, leaders }));
  if (issues.length) return { position, faults: issues.map(({ text }) => text) };
  const edit = valuesBetween(table, applyChanges(position, []));
  const faults = issuesOf(() => corrected(run, game.spot.cursor, edit)).map(
    ({ text }) => `Before this card, that could not have been. ${text}`,
  );
  return { position, faults, edit: faults.length ? undefined : edit };
}

/** Steps in a row on the same value are one, so that Undo takes back a whole number. */
export function withStep({ steps }: Draft, step: Values): Draft {
  const isSameValue = !differ(Object.keys(steps.at(-1) ?? {}), Object.keys(step));
  return { steps: [...(isSameValue ? steps.slice(0, -1) : steps), step], undone: [] };
}
