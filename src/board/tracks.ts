/** The numbered tracks, each from its `min` to its `max`. Aid goes below 0 only under `negativeAid`. */
export const TRACKS = {
  aid: { name: 'Aid', min: Number.MIN_SAFE_INTEGER, max: 75 },
  patronage: { name: 'Patronage', min: 0, max: 75 },
  totalEcon: { name: 'Total Econ', min: 0, max: 15 },
  trail: { name: 'Trail', min: 0, max: 4 },
  arvnResources: { name: 'ARVN Resources', min: 0, max: 75 },
  nvaResources: { name: 'NVA Resources', min: 0, max: 75 },
  vcResources: { name: 'VC Resources', min: 0, max: 75 },
} as const;

/** A numbered track, by its name in a position. */
export type Track = keyof typeof TRACKS;
export const TRACK_IDS = Object.keys(TRACKS) as readonly Track[];

/** Terror and Sabotage share one pool of markers. */
export const MARKERS = 15;
