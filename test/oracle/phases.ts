// The automatic parts of a round. None of them decides which step comes next.
import { add, control, count, countAll, has, onTrack, sabotaged, setSpace, sum, terror } from './board.js';
import {
  CITIES_AND_PROVINCES,
  COIN,
  LAOS_AND_CAMBODIA,
  LOC_DATA,
  NVA_BASES,
  NVA_GUERRILLAS,
  SPACES,
  VC_BASES,
  VC_GUERRILLAS,
} from './data.js';
import type { Counts, Faction, State } from './types.js';

export const markersLeft = (s: State) => 15 - sum(SPACES, (id) => terror(s, id) + Number(sabotaged(s, id)));

/** [6.2.1] */
export const sabotageDue = (s: State) =>
  LOC_DATA.filter(({ id, cities }) => {
    const outnumbered = countAll(s, id, [...NVA_GUERRILLAS, ...VC_GUERRILLAS]) > countAll(s, id, COIN);
    return !sabotaged(s, id) && (outnumbered || cities.some((city) => control(s, city) !== 'coin'));
  }).map((loc) => loc.id);

function moveTrail(s: State, by: 1 | -1) {
  if (by < 0 && (s.trail === 0 || has(s.momentum, 39, 'shaded'))) return; // Oriskany
  s.trail += by;
  if (has(s.momentum, 7, 'unshaded')) s.nvaResources = onTrack(s.nvaResources - 6); // ADSID
}

/** [6.2.2] to [6.2.5] */
export function earn(s: State) {
  if (LAOS_AND_CAMBODIA.some((id) => control(s, id) === 'coin')) moveTrail(s, -1);
  s.totalEcon = sum(LOC_DATA, (loc) => (sabotaged(s, loc.id) ? 0 : loc.econ));
  const earns = (faction: Faction) => !s.options.noEarnings.includes(faction);
  if (earns('arvn')) s.arvnResources = onTrack(s.arvnResources + s.aid + s.totalEcon);
  if (earns('vc')) s.vcResources = onTrack(s.vcResources + sum(SPACES, (id) => countAll(s, id, VC_BASES)));
  const sanctuaryBases = sum(LAOS_AND_CAMBODIA, (id) => countAll(s, id, NVA_BASES));
  if (earns('nva')) s.nvaResources = onTrack(s.nvaResources + sanctuaryBases + 2 * s.trail);
  s.aid -= 3 * sum(Object.values(s.casualties), (n) => n ?? 0);
  if (!s.options.negativeAid) s.aid = Math.max(0, s.aid);
}

export function freezeControl(s: State) {
  s.round.frozen = Object.fromEntries(CITIES_AND_PROVINCES.map((id) => [id, control(s, id)]));
}

/** [6.4.1] */
export function leaveLaosAndCambodia(s: State) {
  for (const id of LAOS_AND_CAMBODIA) {
    add(s, 'outOfPlay', 'usTroops', count(s, id, 'usTroops'));
    for (const piece of COIN) add(s, id, piece, -count(s, id, piece));
  }
}

/** [6.5] Leaves in Casualties only the Troops that Rotation must place. */
export function clearCasualties(s: State) {
  const troops = has(s.momentum, 15, 'unshaded') ? 0 : (s.casualties.usTroops ?? 0); // Medevac frees them all
  const lost = Math.floor(troops / 3);
  add(s, 'outOfPlay', 'usTroops', lost);
  add(s, 'outOfPlay', 'usBases', s.casualties.usBases ?? 0);
  s.casualties = {};
  if (s.options.rotation) add(s, 'casualties', 'usTroops', troops - lost);
}

/** [6.6] */
export function reset(s: State) {
  if (s.trail === 0) moveTrail(s, 1);
  else if (s.trail === 4) moveTrail(s, -1);
  if (has(s.capabilities, 33, 'unshaded')) s.nvaResources = onTrack(s.nvaResources - 6); // MiGs
  for (const [id, space] of Object.entries(s.spaces)) {
    const pieces: Counts = {};
    for (const [piece, n = 0] of Object.entries(space.pieces ?? {})) {
      const hidden = piece.replace('Active', 'Underground');
      pieces[hidden] = (pieces[hidden] ?? 0) + n;
    }
    setSpace(s, id, { supportOpposition: space.supportOpposition, pieces });
  }
  s.momentum = [];
  s.ineligible = [];
}
