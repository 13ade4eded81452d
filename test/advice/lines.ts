import { expect } from 'vitest';
import { FACTIONS, stepOf, whyNot } from 'fitl-coup';
import { standingsAt, take } from './brute-force.js';

/** The machine after these events, all of which must be legal. */
export const playLine = (start, events) =>
  events.reduce((snapshot, event) => {
    expect(whyNot(snapshot, event)).toBeUndefined();
    return take(snapshot, event);
  }, start);

/** An outlook without its lines. */
export const standingsOf = ({ factions }) =>
  Object.fromEntries(
    Object.entries(factions).map(([faction, { guaranteed, best }]) => [
      faction,
      { guaranteed, best: { lead: best.lead, wins: best.wins } },
    ]),
  );

export function expectBestLines(snapshot, { factions }) {
  FACTIONS.forEach((faction, index) => {
    const { events, ...standing } = factions[faction].best;
    const end = playLine(snapshot, events);
    expect([stepOf(end), standingsAt(end)[index]]).toEqual(['gameOver', standing]);
  });
}
