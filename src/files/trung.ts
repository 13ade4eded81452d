import { factionName, FACTIONS, type Faction } from '../board/factions.js';
import { listed, quoted } from '../board/words.js';
import { child, listAt, objectAt, plain, scalar, Unreadable, type Entry, type Tree } from './tree.js';
import { Save } from './trung-fields.js';

// A save of Curt Sellmer's Tru'ng solo program is reshaped into a position that keeps the save's offsets,
// so the ordinary reader checks it and its faults point into the save.

const FILE_VERSION = 1;
const SHADED_MOMENTUM = [5, 10, 22, 39, 78];
const NOT_A_CARD = 'Duong Van Minh';
const TRACKS = {
  aid: 'usAid',
  totalEcon: 'econ',
  patronage: 'patronage',
  trail: 'trail',
  arvnResources: 'arvnResources',
  nvaResources: 'nvaResources',
  vcResources: 'vcResources',
};

export const isTrungSave = (tree: Tree): boolean =>
  !!(child(tree, 'file-version') ?? child(tree, 'game-state'));

function spaceOf(save: Save, space: Tree): Entry {
  const name = save.field(space, 'name', 'a string');
  const key = String(name.scalar);
  const terror = save.field(space, 'terror', 'a number');
  const markers: Record<string, Tree> = /^LOC /i.test(key)
    ? { sabotage: scalar(terror, (terror.scalar as number) > 0) }
    : { terror };
  const fields = {
    supportOpposition: save.field(space, 'support', 'a string'),
    ...markers,
    pieces: save.pieces(space, 'pieces'),
  };
  return { key, at: name.at, value: objectAt(space, fields) };
}

/** From a name such as `#16 Blowtorch Komer`. One with no number is passed on, to be found or refused by name. */
function cardInPlay(name: Tree, isShaded: (card: number) => boolean): Tree {
  const card = Number(/^#(\d+)/.exec(String(name.scalar))?.[1]);
  return objectAt(name, {
    card: card ? scalar(name, card) : name,
    side: scalar(name, isShaded(card) ? 'shaded' : 'unshaded'),
  });
}

function cardsOf(save: Save, state: Tree): Tree {
  const current = save.field(state, 'currentCard', 'a number');
  const onDeck = save.field(state, 'onDeckCard', 'a number');
  const total = save.field(state, 'totalCoupCards', 'a number');
  return objectAt(current, {
    played: current.scalar === 0 ? scalar(current, null) : current,
    upcoming: listAt(onDeck, onDeck.scalar === 0 ? [] : [onDeck]),
    coupsLeft: scalar(total, (total.scalar as number) - save.number(state, 'coupCardsPlayed')),
    consecutiveCoupRounds: scalar(current, Number(save.flag(state, 'prevCardWasCoup'))),
  });
}

function warningsOf(state: Tree, bots: readonly Faction[]): string[] {
  const untracked = bots.filter(
    (bot) => bot === 'nva' || bot === 'vc' || (bot === 'arvn' && bots.includes('us')),
  );
  const has = (holder: Tree | undefined, key: string): boolean => !!child(holder, key)?.items?.length;
  const sequence = child(state, 'sequence');
  return [
    ...untracked.map(
      (bot) =>
        `Tru'ng does not track Resources for this ${factionName(bot)} bot, so ${bot}Resources means nothing.`,
    ),
    bots.length > 0 &&
      `The bots do not carry over: someone must decide for ${listed(bots.map(factionName))}.`,
    has(state, 'ongoingEvents') && 'The ongoing events do not carry over.',
    (has(sequence, 'actors') || has(sequence, 'passed')) &&
      'Who has acted or passed on this card does not carry over.',
    has(state, 'history') && 'The history of earlier turns does not carry over.',
  ].filter((warning) => warning !== false);
}

function stateOf(save: Save, root: Tree): Tree {
  const version = child(root, 'file-version');
  if (version?.scalar !== FILE_VERSION) {
    const message = `is ${quoted(version && plain(version))}, and only version ${FILE_VERSION} of Tru'ng saves can be read. For a newer one, upgrade fitl-coup`;
    throw new Unreadable({ at: (version ?? root).at, path: 'file-version', message });
  }
  const state = save.field(root, 'game-state', 'an object');
  if (!state.entries) throw new Unreadable(save.flaws);
  const over = child(state, 'gameOver');
  if (over?.scalar === true) {
    throw new Unreadable({
      at: over.at,
      path: 'gameOver',
      message: "this Tru'ng game is over, so it has no round to play: open an earlier save",
    });
  }
  return state;
}

export function fromTrung(root: Tree): { position: Tree; warnings: string[] } {
  const save = new Save();
  const state = stateOf(save, root);
  const humans = save.factions(state, 'humanFactions');
  const bots = FACTIONS.filter((faction) => !humans.includes(faction));
  const eligible = save.factions(save.field(state, 'sequence', 'an object'), 'eligibleThisTurn');
  const factionList = (factions: readonly Faction[]): Tree =>
    listAt(
      state,
      factions.map((faction) => scalar(state, faction)),
    );

  const position = objectAt(state, {
    rules: objectAt(state, {
      preset: scalar(state, 'second-edition'),
      earlyVictory: factionList(save.flag(state, 'humanWinInVictoryPhase') ? FACTIONS : bots),
    }),
    cards: cardsOf(save, state),
    leaders: listAt(
      state,
      save.items(state, 'rvnLeaders').filter((leader) => leader.scalar !== NOT_A_CARD),
    ),
    leaderFlipped: save.field(state, 'rvnLeaderFlipped', 'true or false'),
    momentum: listAt(
      state,
      save
        .items(state, 'momentum')
        .map((name) =>
          cardInPlay(
            name,
            (card) => SHADED_MOMENTUM.includes(card) || /\(shaded\)/.test(String(name.scalar)),
          ),
        ),
    ),
    capabilities: listAt(
      state,
      save
        .items(state, 'capabilities')
        .map((held) => cardInPlay(save.field(held, 'name', 'a string'), () => save.flag(held, 'shaded'))),
    ),
    ineligible: factionList(FACTIONS.filter((faction) => !eligible.includes(faction))),
    ...Object.fromEntries(
      Object.entries(TRACKS).map(([ours, theirs]) => [ours, save.field(state, theirs, 'a number')]),
    ),
    casualties: save.pieces(state, 'casualties'),
    outOfPlay: save.pieces(state, 'outOfPlay'),
    spaces: { at: state.at, entries: save.items(state, 'spaces').map((space) => spaceOf(save, space)) },
  });
  if (save.flaws.length) throw new Unreadable(save.flaws);
  return { position, warnings: warningsOf(state, bots) };
}
