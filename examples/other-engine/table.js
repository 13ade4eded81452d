// A position as the engine's set-up, and the engine's game as a position.
import { LEVELS, SPACES } from 'fitl-coup';

const KINDS = {
  usTroops: { kind: 'US troop' },
  usBases: { kind: 'US base' },
  usUndergroundIrregulars: { kind: 'US irregular' },
  usActiveIrregulars: { kind: 'US irregular', isActive: true },
  arvnTroops: { kind: 'ARVN troop' },
  arvnPolice: { kind: 'ARVN police' },
  arvnBases: { kind: 'ARVN base' },
  arvnUndergroundRangers: { kind: 'ARVN ranger' },
  arvnActiveRangers: { kind: 'ARVN ranger', isActive: true },
  nvaTroops: { kind: 'NVA troop' },
  nvaUndergroundGuerrillas: { kind: 'NVA guerrilla' },
  nvaActiveGuerrillas: { kind: 'NVA guerrilla', isActive: true },
  nvaBases: { kind: 'NVA base' },
  nvaTunneledBases: { kind: 'NVA base', hasTunnel: true },
  vcUndergroundGuerrillas: { kind: 'VC guerrilla' },
  vcActiveGuerrillas: { kind: 'VC guerrilla', isActive: true },
  vcBases: { kind: 'VC base' },
  vcTunneledBases: { kind: 'VC base', hasTunnel: true },
};

export const nameOf = (place) =>
  SPACES[place]?.name ?? { available: 'box', outOfPlay: 'out' }[place] ?? place;

const unitsOf = (place, pieces = {}) =>
  Object.entries(pieces).flatMap(([piece, length]) =>
    Array.from({ length }, () => ({ ...KINDS[piece], at: nameOf(place) })),
  );

const AN_EVENT_CARD = 1;

export function toSetup({ cards, leaders, spaces, casualties, outOfPlay, ...tracks }) {
  const markersOf = ({ supportOpposition = 'neutral', terror = 0, sabotage = false } = {}) => ({
    level: LEVELS.indexOf(supportOpposition) - 2,
    terror,
    sabotage,
  });
  return {
    // A case knows only the next card or two, and the engine must always have one to draw.
    deck: [cards.played ?? [], cards.upcoming, AN_EVENT_CARD].flat(),
    coups: cards.coupsLeft,
    followsCoup: cards.consecutiveCoupRounds > 0,
    leader: leaders[0],
    aid: tracks.aid,
    patronage: tracks.patronage,
    econ: tracks.totalEcon,
    trail: tracks.trail,
    cash: { ARVN: tracks.arvnResources, NVA: tracks.nvaResources, VC: tracks.vcResources },
    map: Object.fromEntries(Object.keys(SPACES).map((id) => [nameOf(id), markersOf(spaces[id])])),
    units: [
      ...Object.entries(spaces).flatMap(([id, { pieces }]) => unitsOf(id, pieces)),
      ...unitsOf('casualties', casualties),
      ...unitsOf('outOfPlay', outOfPlay),
    ],
  };
}

const sameKind = (a, b) => a.kind === b.kind && !a.isActive === !b.isActive && !a.hasTunnel === !b.hasTunnel;

export function toPosition({ aid, patronage, econ, trail, cash, map, units }) {
  function piecesAt(place) {
    const pieces = {};
    for (const unit of units.filter(({ at }) => at === nameOf(place))) {
      const piece = Object.keys(KINDS).find((id) => sameKind(KINDS[id], unit));
      pieces[piece] = (pieces[piece] ?? 0) + 1;
    }
    return pieces;
  }
  function spaceAt(id) {
    const { level, terror, sabotage } = map[nameOf(id)];
    return { supportOpposition: LEVELS[level + 2], terror, sabotage, pieces: piecesAt(id) };
  }
  return {
    ...{ aid, patronage, totalEcon: econ, trail },
    ...{ arvnResources: cash.ARVN, nvaResources: cash.NVA, vcResources: cash.VC },
    spaces: Object.fromEntries(Object.keys(SPACES).map((id) => [id, spaceAt(id)])),
    casualties: piecesAt('casualties'),
    outOfPlay: piecesAt('outOfPlay'),
  };
}
