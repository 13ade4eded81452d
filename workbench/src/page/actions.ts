import { stepOf, viewOf, whyNot, type CoupEvent } from 'fitl-coup';
import { drafted, withStep } from '../edit/draft';
import * as commands from '../game/commands';
import { lineOf, type Draft, type KeptGame, type Line } from '../game/game';
import type { LibraryEntry } from '../library/entry';
import { describeLeftOut, describeNotCarried } from '../game/mend';
import { needsChoice } from '../game/missing-choice';
import { withoutSlip } from '../game/slips';
import * as history from '../game/undo';
import { entriesOf, isBlockedAt, reachOf, snapshotAt, tableAt } from '../game/timeline';
import { withWarningSeen } from '../game/warnings';
import { editOf } from '../edit/values';
import { withEdit, type RealBoard } from '../play/real-board';
import { describeEdit, describeMove, describeMoves, EVENTS_WERE_PLAYED, movesCount } from '../words/moves';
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

/** Asks first, if a Coup card begins with no Event card since the last round, as far as the page knows. */
function askingIfNeeded(before: Shown, no: Shown, yes: () => Shown): Update {
  const snapshot = snapshotOf(before);
  if (stepOf(snapshot) !== 'awaitingCard' || !viewOf(snapshot).position.cards.consecutiveCoupRounds)
    return no;
  const isSkipped = entriesOf(no.timeline, before.game.spot.cursor + 1).some(
    ({ type }) => type === 'coupSkipped',
  );
  return isSkipped || !snapshotOf(no).hasTag('host') ? { question: { yes: yes(), no } } : no;
}

export const answer = ({ question }: PageContext, { answer }: On<'answer'>): Update =>
  (answer && question?.[answer]) ?? { question: undefined };

const idlePasses = (
  { game, timeline, preferences }: PageContext,
  after: readonly CoupEvent[],
): CoupEvent[] => (preferences.autoPass ? commands.idlePasses(timeline, game.spot.cursor, after) : []);

/** Playing on from a refused move starts another line, as any different move does. */
function leftBehind({ game, timeline }: Shown): Notice | undefined {
  if (!isBlockedAt(timeline, game.spot.cursor)) return undefined;
  const title = `This is another line. These moves stay unplayed in “${lineOf(game).name}”, under Lines.`;
  return { kind: 'info', title, lines: timeline.events.slice(game.spot.cursor).map(describeMove) };
}

/** Undo names the moves, and not what the page puts before them. */
function played(context: PageContext, moves: readonly CoupEvent[], before: readonly CoupEvent[] = []): Shown {
  const { game, timeline } = context;
  const named = [...moves, ...idlePasses(context, [...before, ...moves])];
  const shown = showing(commands.play(game, [...before, ...named], describeMoves(named)), timeline);
  // A seat that is paused stays so until the player has ended its step.
  const isLive = context.isLive || stepOf(snapshotOf(shown)) !== stepOf(snapshotOf(context));
  return { ...shown, notice: leftBehind(context), isLive };
}

const REPLAY = 'Replay the refused moves';

/** The line is stopped only by a step that it has no moves for, as under another edition. */
const awaitsChoice = ({ game, timeline }: Shown): boolean =>
  isBlockedAt(timeline, game.spot.cursor) &&
  needsChoice(snapshotAt(timeline, game.spot.cursor), timeline.events.slice(game.spot.cursor));

/** Moves at such a step go into the line. The editor has them until the step is over, or if a later move would be lost. */
function withChoices({ game, timeline }: Shown, steps: readonly CoupEvent[]): Shown {
  const shown = showing({ ...game, draft: { steps, undone: [] } }, timeline);
  const { correction } = drafted(shown);
  return correction?.timeline.refusal || correction?.leftOut.length ? shown : applied(shown, REPLAY);
}

export function play(context: PageContext, { events }: On<'play'>): Update {
  // A second press can come before the table is drawn again, with a move that has just been played.
  if (whyNot(snapshotOf(context), events[0])) return {};
  if (awaitsChoice(context)) return withChoices(context, events);
  return askingIfNeeded(context, played(context, events), () =>
    played(context, events, [editOf(EVENTS_WERE_PLAYED)]),
  );
}

export function playSeat(context: PageContext, { events }: On<'playSeat'>): Update {
  const { game, timeline, notice } = context;
  const moves = [...events, ...idlePasses(context, events)];
  // The player has had no time to read a notice.
  return {
    ...showing(commands.playAfter(game, moves, describeMoves(moves)), timeline),
    notice: leftBehind(context) ?? notice,
    isLive: true,
  };
}

export const resume = (): Update => ({ isLive: true });
export const dismiss = ({ game }: PageContext, { warning }: On<'dismiss'>): Update => ({
  game: withWarningSeen(game, warning),
});

export const passIfIdle = (context: PageContext): Update =>
  idlePasses(context, []).length ? played(context, []) : {};

export const playOn = ({ game, timeline }: PageContext): Update => ({
  ...showing(commands.playOn(game), timeline),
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

const reverse = ({ timeline }: PageContext, verb: string, reversal: history.Reversal | undefined): Update =>
  reversal ? { ...showing(reversal.game, timeline), reversed: `${verb}: ${reversal.words}` } : {};

export const undo = (context: PageContext): Update => reverse(context, 'Undone', history.undo(context.game));
export const redo = (context: PageContext): Update => reverse(context, 'Redone', history.redo(context.game));
export const goTo = ({ game, timeline }: PageContext, { cursor }: On<'goTo'>): Update =>
  showing(commands.goTo(game, cursor), timeline);
export const switchLine = ({ game, timeline }: PageContext, { line }: On<'switchLine'>): Update =>
  showing(commands.switchLine(game, line), timeline);
export const deleteLine = ({ game }: PageContext, { line }: On<'deleteLine'>): Update => ({
  game: commands.deleteLine(game, line),
});

export function renameLine({ game }: PageContext, { line, name }: On<'renameLine'>): Update {
  return { game: { ...game, lines: game.lines.with(line, { ...(game.lines[line] as Line), name }) } };
}

export function choosePreset({ game, timeline }: PageContext, { preset }: On<'choosePreset'>): Update {
  try {
    return showing(commands.changePreset(game, preset), timeline);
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
export const change = ({ game }: PageContext, { step }: On<'change'>): Update =>
  withDraft(game, withStep(game.draft as Draft, step));
export const discard = ({ game }: PageContext): Update => withDraft(game, undefined);

/** The game with its draft applied. If the draft is not ready for that, it stays in the editor. */
function applied(shown: Shown, words: string): Shown {
  const { game, timeline } = shown;
  const { table, correction } = drafted(shown);
  if (!correction || correction.isBarred) return showing(game, timeline);
  const { edit, leftOut, notCarried, cursor } = correction;
  const realBoard = withEdit(game.realBoard as RealBoard, edit, table, tableAt(timeline, game.spot.cursor));
  const next = commands.correct({ ...withoutSlip(game), realBoard, draft: undefined }, words, correction);
  const lines = [...leftOut.map(describeLeftOut), ...notCarried.map(describeNotCarried)];
  const title = `${movesCount(lines.length)} left out. The uncorrected game is under Lines.`;
  return {
    ...showing(next, correction.timeline),
    notice: lines.length ? { kind: 'info', title, lines } : undefined,
    isLive: cursor === reachOf(correction.timeline),
  };
}

export function apply(context: PageContext): Update {
  const { game, timeline } = context;
  const { correction } = drafted(context);
  if (!correction || correction.isBarred) return {};
  const { edit } = correction;
  if (Object.keys(edit).length === 0) return timeline.refusal ? applied(context, REPLAY) : discard(context);
  const words = describeEdit(edit);
  const shown = applied(context, words);
  if ('cards.consecutiveCoupRounds' in edit) return shown;
  const draft = withStep(game.draft as Draft, EVENTS_WERE_PLAYED);
  return askingIfNeeded(context, shown, () => applied({ ...context, game: { ...game, draft } }, words));
}
