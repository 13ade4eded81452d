/** The four factions, COIN first. */
export const FACTIONS = ['us', 'arvn', 'nva', 'vc'] as const;
/** One of the four factions, by its id. */
export type Faction = (typeof FACTIONS)[number];

/** The factions that have Resources of their own. */
export const EARNERS = ['arvn', 'nva', 'vc'] as const;
export type Earner = (typeof EARNERS)[number];

/** The pairs that one player may run [1.5]. */
export const PAIRS = { coin: ['us', 'arvn'], insurgent: ['nva', 'vc'] } as const;
/** Two factions that one player may run: `coin` is US and ARVN, and `insurgent` NVA and VC. */
export type Pair = keyof typeof PAIRS;
export type CoinFaction = (typeof PAIRS.coin)[number];

export const pairOf = (faction: Faction): Pair =>
  faction === 'us' || faction === 'arvn' ? 'coin' : 'insurgent';

/** A faction's name as printed. */
export const factionName = (faction: Faction): string => faction.toUpperCase();

export function byFaction<T>(valueOf: (faction: Faction) => T): Record<Faction, T> {
  return { us: valueOf('us'), arvn: valueOf('arvn'), nva: valueOf('nva'), vc: valueOf('vc') };
}
