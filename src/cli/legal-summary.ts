import { inline } from '../files/write-template.js';
import { choicesOf } from '../host/choices.js';
import { describeEvent } from '../host/describe-event.js';
import { viewOf, type View } from '../host/view.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';

export const isJsonFile = (file: string): boolean => /\.jsonc?$/i.test(file);

/** An event to paste into a file's `events`, as YAML or JSON, with a remark. */
export const eventLine = (event: CoupEvent, asJson: boolean, remark = describeEvent(event)): string =>
  `- ${asJson ? JSON.stringify(event) : inline(event)} # ${remark}`;

/** At a step that cannot be passed, some move is forced. */
function forcing(event: CoupEvent, { legal, acts, mustMove }: View): string | undefined {
  if (acts === 'host' || legal.some(({ type }) => type === 'coupPass')) return undefined;
  if (mustMove?.length)
    return 'from' in event && mustMove.some((id) => id === event.from) ? 'forced' : undefined;
  return legal.length > 1 ? 'forced: this or another' : 'forced';
}

/** What is legal, as items of a file's `events`. With `asJson`, each item is JSON. */
export function summarise(snapshot: GameSnapshot, asJson: boolean): string[] {
  const view = viewOf(snapshot);
  const write = (event: CoupEvent, ...remarks: (string | false)[]): string =>
    eventLine(event, asJson, [forcing(event, view), ...remarks].filter(Boolean).join('; ') || undefined);
  const { pick, places, moves } = choicesOf(snapshot);

  /** One line for each kind of piece at each origin, since a step can have hundreds of moves. */
  function moveLines(): string[] {
    const routes = places.map((from) => ({ from, ends: choicesOf(snapshot, { from }).places }));
    const lines = routes.flatMap(({ from, ends }) => {
      const all = ends.toReversed().flatMap((to) => choicesOf(snapshot, { from, to }).moves);
      const largest = new Map(all.map((move) => [move.type, move]));
      return [...largest.values()].map((move) =>
        write(move, 'count' in move && move.count > 1 && 'or fewer'),
      );
    });
    const ends = new Set(routes.flatMap((route) => route.ends));
    return lines.length ? [...lines, `#   to: ${[...ends].join(', ')}`] : [];
  }

  const cards = moves.filter(({ type }) => type === 'revealCard');
  return [
    ...(pick === 'from'
      ? moveLines()
      : view.legal.filter((event) => 'targetSpace' in event).map((event) => write(event))),
    ...moves.filter((move) => !cards.includes(move)).map((move) => write(move)),
    ...cards
      .slice(0, 1)
      .map((move) => write(move, `or any of the ${cards.length} cards, by number or title`)),
    ...(view.step === 'eventCard'
      ? [write({ type: 'editTable', table: {} }, 'with the values that changed, as in { aid: 12 }')]
      : []),
  ];
}
