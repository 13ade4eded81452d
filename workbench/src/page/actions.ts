import { choicesOf, pathName, stepOf, viewOf, type CoupEvent, type Rules } from 'fitl-coup';
import { drafted, withStep } from '../edit/draft';
import * as deeds from '../library/deeds';
import type { Draft, KeptGame, Line } from '../library/game';
import type { Entry } from '../library/library';
import * as history from '../library/undo';
import { corrected, originOf } from '../line/correct';
import { snapshotAt } from '../line/run';
import type { Values } from '../line/values';
import { offerOf, picked } from '../play/offer';
import { showing, snapshotOf, tableOf, type On, type PageContext } from './context';
import { problemOf } from './notice';

// What each event of the page does to its context.

export type Update = Partial<PageContext>;

export const open = ({ library }: PageContext, opening: On<'open'>): Update => tableOf(library, opening);
export const rename = (_: PageContext, { name }: On<'renamed'>): Update => ({ name });
export const notify = (_: PageContext, { notice }: On<'notify'>): Update => ({ notice });
export const prefer = (context: PageContext, event: On<'prefer'>): Update => ({
  preferences: { ...context.preferences, ...event.preferences },
});

export function goOnInCopy({ id, name }: Entry): Update {
  const title = `Another tab has changed this game, so this tab goes on in “${name}”. Both are under Games.`;
  return { id, name, notice: { kind: 'info', title } };
}

// Playing

export const clearPick = (): Update => ({ choice: {} });

export function pick(context: PageContext, { place }: On<'pick'>): Update {
  const { choice } = context;
  return { choice: picked(choice, offerOf(snapshotOf(context), choice), place) };
}

/** A space stays picked while more can be done there. */
function played(context: PageContext, chosen: readonly CoupEvent[]): Update {
  const { game, run, choice, preferences } = context;
  const events = [
    ...chosen,
    ...(preferences.autoPass ? deeds.idlePasses(run, game.spot.cursor, chosen) : []),
  ];
  if (events.length === 0) return {};
  const shown = showing(deeds.play(game, events), run);
  const now = snapshotAt(shown.run, shown.game.spot.cursor);
  const { pick, places } = choicesOf(now);
  const staysOpen =
    stepOf(now) === stepOf(snapshotOf(context)) &&
    pick === 'targetSpace' &&
    places.some((place) => place === choice.place);
  return { ...shown, choice: staysOpen ? { ...choice } : {} };
}

export const play = (context: PageContext, { events }: On<'play'>): Update => played(context, events);
export const passIfIdle = (context: PageContext): Update => played(context, []);

export function tick({ game }: PageContext, { item }: On<'tick'>): Update {
  const { spot } = game;
  const ticked = spot.ticked.includes(item)
    ? spot.ticked.filter((one) => one !== item)
    : [...spot.ticked, item];
  return { game: { ...game, spot: { ...spot, ticked } } };
}

// History

function reverse(
  { run, game, choice }: PageContext,
  verb: string,
  reversal: history.Reversal | undefined,
): Update {
  if (!reversal) return {};
  return {
    ...showing(reversal.game, run),
    reversed: `${verb}: ${reversal.words}`,
    ...(game.draft && { choice }),
  };
}

export const undo = (context: PageContext): Update => reverse(context, 'Undone', history.undo(context.game));
export const redo = (context: PageContext): Update => reverse(context, 'Redone', history.redo(context.game));
export const goTo = ({ game, run }: PageContext, { cursor }: On<'goTo'>): Update =>
  showing(deeds.goTo(game, cursor), run);
export const playNext = ({ game, run }: PageContext): Update =>
  showing(deeds.goTo(game, game.spot.cursor + 1), run);
export const dropMove = ({ game, run }: PageContext): Update => showing(deeds.dropMove(game), run);
export const switchLine = ({ game, run }: PageContext, { line }: On<'switchLine'>): Update =>
  showing(deeds.switchLine(game, line), run);
export const deleteLine = ({ game }: PageContext, { line }: On<'deleteLine'>): Update => ({
  game: deeds.deleteLine(game, line),
});

export function renameLine({ game }: PageContext, { line, name }: On<'renameLine'>): Update {
  return { game: { ...game, lines: game.lines.with(line, { ...(game.lines[line] as Line), name }) } };
}

export function choosePreset(context: PageContext, { preset }: On<'choosePreset'>): Update {
  const { game, run, preferences } = context;
  const rules = deeds.underPreset(viewOf(snapshotOf(context)).position.rules, preset);
  try {
    return { ...showing(deeds.changePreset(game, preset), run), preferences: { ...preferences, rules } };
  } catch (error) {
    return { notice: problemOf(error, `This game cannot be played under ${preset}.`) };
  }
}

// Editing

const withDraft = (game: KeptGame, draft: Draft | undefined): Update => ({
  game: { ...game, draft },
  reversed: undefined,
  notice: undefined,
});

export const startDraft = ({ game, choice }: PageContext): Update => ({
  ...withDraft(game, { steps: [], undone: [] }),
  choice: { place: choice.place },
});
export const pickToEdit = (_: PageContext, { place }: On<'pick'>): Update => ({ choice: { place } });
export const change = ({ game }: PageContext, { values }: On<'change'>): Update =>
  withDraft(game, withStep(game.draft as Draft, values));
export const discard = ({ game }: PageContext): Update => ({ ...withDraft(game, undefined), choice: {} });

/** What the draft would change, if it is a possible table. */
export function editOf({ game, run }: PageContext): Values | undefined {
  return game.draft && drafted(originOf(run, game.spot.cursor).table, game.draft).edit;
}

export function apply(context: PageContext): Update {
  const { game, run, preferences } = context;
  const edit = editOf(context) ?? {};
  if (Object.keys(edit).length === 0) return discard(context);
  const correction = corrected(run, game.spot.cursor, edit);
  const lines = correction.overruled.map(({ move, path }) => `Move ${move} sets ${pathName(path)} again.`);
  return {
    ...showing(deeds.correct({ ...game, draft: undefined }, correction), run),
    ...(lines.length > 0 && {
      notice: { kind: 'info', title: 'Part of this edit lasts only until a later one.', lines },
    }),
    ...('rules' in edit && { preferences: { ...preferences, rules: edit.rules as Rules } }),
  };
}
