import { describeChanges, pathName, stepOf, viewOf, type CoupEvent } from 'fitl-coup';
import { drafted, withStep } from '../edit/draft';
import * as deeds from '../game/deeds';
import type { Draft, KeptGame, Line } from '../game/game';
import type { LibraryEntry } from '../library/library';
import * as history from '../game/undo';
import { corrected } from '../edit/correct';
import { entriesOf, waitingAt } from '../game/run';
import { editOf, type Values } from '../edit/values';
import { withEdit, type RealBoard } from '../play/real-board';
import { describeEdit, describeMove } from '../words/moves';
import { showing, snapshotOf, openGameOf, type On, type PageContext, type Shown } from './context';
import { problemOf, type Notice } from './notice';

// What each event of the page does to its context.

export type Update = Partial<PageContext>;

export const open = ({ library }: PageContext, opening: On<'open'>): Update => openGameOf(library, opening);
export const rename = (_: PageContext, { name }: On<'renamed'>): Update => ({ name });
export const notify = (_: PageContext, { notice }: On<'notify'>): Update => ({ notice });
export const prefer = (context: PageContext, event: On<'prefer'>): Update => ({
  preferences: { ...context.preferences, ...event.preferences },
});

export function goOnInCopy({ id, name }: LibraryEntry): Update {
  const title = `Another tab has changed this game, so this tab goes on in “${name}”. Both are under Games.`;
  return { id, name, notice: { kind: 'info', title } };
}

// Playing

const EVENTS_WERE_PLAYED = { 'cards.consecutiveCoupRounds': 0 };

/** Asks first, if a Coup card begins with no Event card since the last round, as far as the page knows. */
function askingIfNeeded(before: Shown, no: Shown, yes: () => Shown): Update {
  const snapshot = snapshotOf(before);
  if (stepOf(snapshot) !== 'awaitingCard' || !viewOf(snapshot).position.cards.consecutiveCoupRounds)
    return no;
  const isSkipped = entriesOf(no.run, before.game.spot.cursor + 1).some(({ type }) => type === 'coupSkipped');
  return isSkipped || !snapshotOf(no).hasTag('host') ? { question: { yes: yes(), no } } : no;
}

export const answer = ({ question }: PageContext, { answer }: On<'answer'>): Update =>
  (answer && question?.[answer]) ?? { question: undefined };

function idlePasses({ game, run, preferences }: PageContext, after: readonly CoupEvent[]): CoupEvent[] {
  const { cursor } = game.spot;
  return preferences.autoPass && !waitingAt(run, cursor).length ? deeds.idlePasses(run, cursor, after) : [];
}

function played(context: PageContext, moves: readonly CoupEvent[]): Shown {
  const { game, run } = context;
  const events = [...moves, ...idlePasses(context, moves)];
  const waiting = waitingAt(run, game.spot.cursor);
  const isLeftOut = waiting.length > 0 && deeds.stillWaiting(run, game.spot.cursor, events).length === 0;
  const title = 'The round has ended, so these moves are left out. The uncorrected game is under Lines.';
  return {
    ...showing(deeds.play(game, run, events), run),
    notice: isLeftOut ? { kind: 'info', title, lines: waiting.map(describeMove) } : undefined,
    isLive: true,
  };
}

export const play = (context: PageContext, { events }: On<'play'>): Update =>
  askingIfNeeded(context, played(context, events), () =>
    played(context, [editOf(EVENTS_WERE_PLAYED), ...events]),
  );

export const passIfIdle = (context: PageContext): Update =>
  idlePasses(context, []).length ? played(context, []) : {};

export const playOn = ({ game, run }: PageContext): Update => ({
  ...showing(deeds.playOn(game), run),
  isLive: true,
});

export const confirm = ({ game }: PageContext, { board }: On<'confirm'>): Update => ({
  game: { ...game, realBoard: { ...(game.realBoard as RealBoard), confirmed: board } },
});

export const setSelfPlaying = ({ game }: PageContext, { seats }: On<'setSelfPlaying'>): Update => ({
  game: { ...game, selfPlaying: seats },
  isLive: true,
});

// History

const reverse = ({ run }: PageContext, verb: string, reversal: history.Reversal | undefined): Update =>
  reversal ? { ...showing(reversal.game, run), reversed: `${verb}: ${reversal.words}` } : {};

export const undo = (context: PageContext): Update => reverse(context, 'Undone', history.undo(context.game));
export const redo = (context: PageContext): Update => reverse(context, 'Redone', history.redo(context.game));
export const goTo = ({ game, run }: PageContext, { cursor }: On<'goTo'>): Update =>
  showing(deeds.goTo(game, cursor), run);
export const skip = ({ game, run }: PageContext, { count }: On<'skip'>): Update => ({
  ...showing(deeds.skip(game, count), run),
  isLive: true,
});
export const switchLine = ({ game, run }: PageContext, { line }: On<'switchLine'>): Update =>
  showing(deeds.switchLine(game, line), run);
export const deleteLine = ({ game }: PageContext, { line }: On<'deleteLine'>): Update => ({
  game: deeds.deleteLine(game, line),
});

export function renameLine({ game }: PageContext, { line, name }: On<'renameLine'>): Update {
  return { game: { ...game, lines: game.lines.with(line, { ...(game.lines[line] as Line), name }) } };
}

export function choosePreset({ game, run }: PageContext, { preset }: On<'choosePreset'>): Update {
  try {
    return showing(deeds.changePreset(game, preset), run);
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

export const startDraft = ({ game }: PageContext): Update => withDraft(game, { steps: [], undone: [] });
export const change = ({ game }: PageContext, { values }: On<'change'>): Update =>
  withDraft(game, withStep(game.draft as Draft, values));
export const discard = ({ game }: PageContext): Update => withDraft(game, undefined);

function edited(context: PageContext, edit: Values): Shown {
  const { game, run } = context;
  const correction = corrected(run, game.spot.cursor, edit);
  const { misses, overruled } = correction;
  const realBoard = withEdit(game.realBoard as RealBoard, snapshotOf(context), edit);
  const next = deeds.correct({ ...game, realBoard, draft: undefined }, run, describeEdit(edit), correction);
  const lines = [
    ...misses.map((miss) => `From yours to the replay’s: ${describeChanges([miss])}.`),
    ...overruled.map(({ move, path }) => `Move ${move} sets ${pathName(path)} again.`),
  ];
  const title = misses.length
    ? 'Replaying the round does not give the table that you entered.'
    : 'Part of this edit lasts only until a later one.';
  const notice: Notice | undefined = lines.length ? { kind: 'info', title, lines } : undefined;
  return { ...showing(next, run), notice, isLive: next.spot.cursor === correction.course.events.length };
}

export function apply(context: PageContext): Update {
  const { edit } = drafted(context);
  if (!edit) return {};
  if (Object.keys(edit).length === 0) return discard(context);
  const shown = edited(context, edit);
  if ('cards.consecutiveCoupRounds' in edit) return shown;
  return askingIfNeeded(context, shown, () => edited(context, { ...edit, ...EVENTS_WERE_PLAYED }));
}
