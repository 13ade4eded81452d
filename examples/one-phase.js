import { conform } from 'fitl-coup/testing';

// An engine that has only the Reset Phase, with one bug.
function reset(table) {
  table.trail = Math.max(1, table.trail);
  for (const space of Object.values(table.spaces)) {
    const pieces = {};
    for (const [piece, count] of Object.entries(space.pieces ?? {})) {
      const hidden = piece.replace('Active', 'Underground');
      pieces[hidden] = (pieces[hidden] ?? 0) + count;
    }
    Object.assign(space, { pieces, terror: 0, sabotage: false });
  }
  return { ...table, momentum: [], ineligible: [] };
}

const adapter = {
  start: (position) => reset(position),
  position: (table) => table,
  // Nobody makes a choice in Reset, so it has no moves.
  accepts: () => false,
  send: () => undefined,
};

console.log((await conform(adapter, { phase: 'coupReset', effects: false })).text);
