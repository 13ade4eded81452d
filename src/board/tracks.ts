/** The numbered tracks, each from 0 to its `max`. Only Aid can go lower, under `negativeAid`. */
export const TRACKS = {
  aid: { name: 'Aid', max: 75 },
  patronage: { name: 'Patronage', max: 75 },
  totalEcon: { name: 'Total Econ', max: 15 },
  trail: { name: 'Trail', max: 4 },
  arvnResources: { name: 'ARVN Resources', max: 75 },
  nvaResources: { name: 'NVA Resources', max: 75 },
  vcResources: { name: 'VC Resources', max: 75 },
} as const;

export type Track = keyof typeof TRACKS;
export const TRACK_IDS = Object.keys(TRACKS) as readonly Track[];

/** Terror and Sabotage share one pool of markers. */
export const MARKERS = 15;
