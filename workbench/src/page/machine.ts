import { assign, fromPromise, setup, type ActionFunction } from 'xstate';
import { isAsGoodAs } from '../game/game';
import type { Library } from '../library/library';
import type { Opening } from '../library/opening';
import { preferences, tab, type Preferences } from '../library/preferences';
import * as actions from './actions';
import { openGameOf, type PageContext, type PageEvent } from './context';

/** An action from a function of the context and one kind of event. On another kind, it does not compile. */
function update<Event extends PageEvent>(
  change: (context: PageContext, event: Event) => actions.Update,
): ActionFunction<PageContext, Event, PageEvent, undefined, never, never, never, never, never> {
  return assign(({ context, event }) => change(context, event));
}

interface Input extends Opening {
  library: Library;
  preferences: Preferences;
}

/** The page's own flow: playing or editing, and beside that, keeping the game stored. */
export const pageMachine = setup({
  types: { context: {} as PageContext, events: {} as PageEvent, input: {} as Input },
  actors: { save: fromPromise(({ input: { save, game } }: { input: PageContext }) => save(game)) },
  guards: {
    hasDraft: ({ context }) => !!context.game.draft,
    hasNoDraft: ({ context }) => !context.game.draft,
    gameHasChanged: ({ context }) => !isAsGoodAs(context.sent, context.game),
  },
  actions: {
    rememberGame: ({ context }) => tab.set({ game: context.id }),
    rememberPreferences: ({ context }) => preferences.set(context.preferences),
  },
}).createMachine({
  id: 'page',
  context: ({ input }) => ({
    library: input.library,
    preferences: input.preferences,
    ...openGameOf(input.library, input),
  }),
  entry: 'rememberGame',
  on: {
    open: { actions: [update(actions.open), 'rememberGame'], target: '.storage.stored' },
    renamed: { actions: update(actions.rename) },
    undo: { actions: update(actions.undo) },
    redo: { actions: update(actions.redo) },
    answer: { actions: update(actions.answer) },
    notify: { actions: update(actions.notify) },
    prefer: { actions: [update(actions.prefer), 'rememberPreferences'] },
  },
  type: 'parallel',
  states: {
    table: {
      initial: 'playing',
      states: {
        playing: {
          always: { guard: 'hasDraft', target: 'editing' },
          on: {
            play: { actions: update(actions.play) },
            playSeat: { actions: update(actions.playSeat) },
            resume: { actions: update(actions.resume) },
            dismiss: { actions: update(actions.dismiss) },
            confirm: { actions: update(actions.confirm) },
            setSelfPlaying: { actions: update(actions.setSelfPlaying) },
            passIfIdle: { actions: update(actions.passIfIdle) },
            playOn: { actions: update(actions.playOn) },
            goTo: { actions: update(actions.goTo) },
            switchLine: { actions: update(actions.switchLine) },
            renameLine: { actions: update(actions.renameLine) },
            deleteLine: { actions: update(actions.deleteLine) },
            choosePreset: { actions: update(actions.choosePreset) },
            edit: { actions: update(actions.startDraft) },
          },
        },
        editing: {
          always: { guard: 'hasNoDraft', target: 'playing' },
          on: {
            change: { actions: update(actions.change) },
            apply: { actions: update(actions.apply) },
            discard: { actions: update(actions.discard) },
          },
        },
      },
    },
    storage: {
      initial: 'stored',
      always: { guard: 'gameHasChanged', target: '.saving' },
      states: {
        stored: { entry: assign({ isUnstored: false }) },
        saving: {
          entry: assign({ sent: ({ context }) => context.game }),
          invoke: {
            src: 'save',
            input: ({ context }) => context,
            onDone: [
              { guard: ({ event }) => !event.output.isStored, target: 'unstored' },
              { guard: ({ context, event }) => event.output.entry.id === context.id, target: 'stored' },
              {
                actions: [assign(({ event }) => actions.goOnInCopy(event.output.entry)), 'rememberGame'],
                target: 'stored',
              },
            ],
          },
        },
        unstored: { entry: assign({ isUnstored: true }), after: { 3000: 'saving' } },
      },
    },
  },
});

/** The same page for an example, of which nothing is stored. */
export const exampleMachine = pageMachine.provide({
  guards: { gameHasChanged: () => false },
  actions: { rememberGame: () => undefined, rememberPreferences: () => undefined },
});
