import * as v from 'valibot';
import { CARDS } from '../board/cards.js';
import { factionName, FACTIONS, PAIRS, type Faction } from '../board/factions.js';
import { soloOptions } from '../board/rule-sets.js';
import { listed, quoted } from '../board/phrases.js';
import { child, entryOf, offsetOf, plain, Unreadable, type Entry, type Tree } from './tree.js';
import { cards } from './vocabulary.js';

// A save of Curt Sellmer's Tru'ng solo program is reshaped into a position, which the ordinary reader checks.

/** The fields that the ordinary reader takes as they are, under our names. */
const SAME = {
  leaders: 'rvnLeaders',
  leaderFlipped: 'rvnLeaderFlipped',
  aid: 'usAid',
  totalEcon: 'econ',
  patronage: 'patronage',
  trail: 'trail',
  arvnResources: 'arvnResources',
  nvaResources: 'nvaResources',
  vcResources: 'vcResources',
};

const strings = v.array(v.string());
const faction = v.picklist(FACTIONS.map(factionName));
const stateSchema = v.object({
  ...v.entriesFromList(Object.values(SAME), v.unknown()),
  ...v.entriesFromList(['currentCard', 'onDeckCard', 'totalCoupCards', 'coupCardsPlayed'], v.number()),
  ...v.entriesFromList(['prevCardWasCoup', 'humanWinInVictoryPhase'], v.boolean()),
  ...v.entriesFromList(['rvnLeaders', 'momentum', 'casualties', 'outOfPlay'], strings),
  humanFactions: v.array(faction),
  capabilities: v.array(v.object({ name: v.string(), shaded: v.boolean() })),
  sequence: v.object({
    eligibleThisTurn: v.array(faction),
    passed: v.optional(v.array(faction), []),
    actors: v.optional(v.array(v.object({ faction })), []),
  }),
  spaces: v.array(v.object({ name: v.string(), support: v.string(), terror: v.number(), pieces: strings })),
});
type State = v.InferOutput<typeof stateSchema>;

export const isTrungSave = (tree: Tree): boolean =>
  !!(child(tree, 'file-version') ?? child(tree, 'game-state'));

const LACKS = "this Tru'ng save lacks this field";

function stateOf(root: Tree, file = ''): State {
  function refuse(path: string, message: string): never {
    throw new Unreadable({ at: offsetOf(root, path), path, message });
  }
  const version = child(root, 'file-version')?.scalar;
  const tree = child(root, 'game-state');
  if (!tree)
    refuse(
      '',
      `this is a Tru'ng log, not a save: open save-${/log-(\d+)$/.exec(file)?.[1] ?? 'NNN'} beside it`,
    );
  if (version === undefined) refuse('file-version', LACKS);
  if (version !== 1)
    refuse(
      'file-version',
      `is ${quoted(version)}, and only version 1 of Tru'ng saves can be read. For a newer one, upgrade fitl-coup`,
    );
  if (child(tree, 'gameOver')?.scalar === true)
    refuse(
      'game-state.gameOver',
      "this Tru'ng game is over, so it has no round to play: open an earlier save",
    );
  const { success, output, issues } = v.safeParse(stateSchema, plain(tree), { abortEarly: true });
  if (!success)
    refuse(
      `game-state.${v.getDotPath(issues[0]) ?? ''}`,
      issues[0].input === undefined
        ? LACKS
        : `a Tru'ng save has ${issues[0].expected} here, not ${quoted(issues[0].input)}`,
    );
  if (output.rvnLeaders.some((name) => cards.find(name) === output.currentCard))
    refuse(
      'game-state.currentCard',
      "this Tru'ng save was made just after its Coup Round: open the save before it to play that round, or the next save to go on",
    );
  return output;
}

/** A save has one string for each piece. */
function counts(pieces: string[]): object {
  const tally = new Map<string, number>();
  for (const piece of pieces) tally.set(piece, (tally.get(piece) ?? 0) + 1);
  return Object.fromEntries(tally);
}

/** From a name such as `#16 Blowtorch Komer`. Of the momentum cards, only Medevac has two sides. */
function cardInPlay({ name, shaded }: { name: string; shaded?: boolean }): { card: unknown; side: string } {
  const card = Number(/^#(\d+)/.exec(name)?.[1]) || cards.find(name);
  shaded ??= name.includes('(shaded)') || CARDS[card ?? 0]?.momentum[0] === 'shaded';
  return { card: card ?? name, side: shaded ? 'shaded' : 'unshaded' };
}

function reshaped(state: State, bots: Faction[]): object {
  const { eligibleThisTurn, passed, actors } = state.sequence;
  const eligible = [...eligibleThisTurn, ...passed, ...actors.map((actor) => actor.faction)];
  return {
    rules: {
      preset: 'second-edition',
      ...soloOptions(bots),
      // In that program an NVA bot has no Resources, and a VC bot's are its Agitate Total.
      ...(bots.length && { noEarnings: PAIRS.insurgent.filter((one) => bots.includes(one)) }),
      ...(state.humanWinInVictoryPhase && { earlyVictory: FACTIONS }),
    },
    cards: {
      played: state.currentCard || null,
      upcoming: state.onDeckCard || null,
      coupsLeft: state.totalCoupCards - state.coupCardsPlayed,
      consecutiveCoupRounds: Number(state.prevCardWasCoup),
    },
    momentum: state.momentum.map((name) => cardInPlay({ name })),
    capabilities: state.capabilities.map(cardInPlay),
    ineligible: FACTIONS.filter((one) => !eligible.includes(factionName(one))),
    casualties: counts(state.casualties),
    outOfPlay: counts(state.outOfPlay),
  };
}

const hasKomerUnderKy = (state: State): boolean =>
  cards.find(state.rvnLeaders[0] ?? '') === cards.find('Ky') &&
  Reflect.get(state, SAME.leaderFlipped) !== true &&
  state.momentum.some((name) => cardInPlay({ name }).card === cards.find('Komer'));

/** The position of a save, with each field and space at its offset there. */
export function fromTrung(root: Tree, file?: string): { tree: Tree; warnings: string[] } {
  const state = stateOf(root, file);
  const bots = FACTIONS.filter((one) => !state.humanFactions.includes(factionName(one)));
  const entry = (key: string, data: unknown, theirs = key): Entry =>
    entryOf(key, data, offsetOf(root, `game-state.${theirs}`));
  const spaces = state.spaces.map(({ name, support, terror, pieces }, index) => {
    const markers = /^LOC /i.test(name) ? { sabotage: terror > 0 } : { terror };
    return entry(name, { support, ...markers, pieces: counts(pieces) }, `spaces.${index}.name`);
  });
  const { at } = root;
  const entries = [
    ...Object.entries(SAME).map(([ours, theirs]) => entry(ours, Reflect.get(state, theirs), theirs)),
    ...Object.entries(reshaped(state, bots)).map(([key, data]) => entry(key, data)),
    { key: 'spaces', at, value: { at, entries: spaces } },
  ];
  const warnings = [
    bots.length > 0 &&
      `Tru'ng's bots do not carry over: decide for ${listed(bots.map(factionName))} yourself, or let the advice play them.`,
    PAIRS.coin.every((one) => bots.includes(one)) &&
      "With two COIN bots, Tru'ng keeps neither arvnResources nor Econ, and a die limits their Pacification.",
    bots.includes('vc') &&
      "Tru'ng rolls a new Agitate Total for its VC bot after a Coup Round. Here VC keeps what it has left, so enter the new total as its Resources.",
    hasKomerUnderKy(state) &&
      "While Ky leads, Tru'ng charges 4 for a step of Pacification even with Blowtorch Komer. Here Komer makes it 1.",
    state.sequence.actors.length + state.sequence.passed.length > 0 &&
      'Who has acted or passed on this card does not carry over.',
  ];
  return { tree: { at, entries }, warnings: warnings.filter((warning) => warning !== false) };
}
