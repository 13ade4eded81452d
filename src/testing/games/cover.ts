/** Something that takes transitions of the chart. `gain` has the ids of those that nothing chosen before it takes. */
export interface Gain {
  gain: ReadonlySet<string>;
}

/** Chooses the best of what is on offer, again and again, until nothing would add a transition. It chooses at least once. */
export function cover<Choice extends Gain>(offer: (covered: ReadonlySet<string>) => Choice[]): Choice[] {
  const covered = new Set<string>();
  const chosen: Choice[] = [];
  for (;;) {
    const [best] = offer(covered).sort((one, other) => other.gain.size - one.gain.size);
    if (!best || (best.gain.size === 0 && chosen.length > 0)) return chosen;
    chosen.push(best);
    best.gain.forEach((id) => covered.add(id));
  }
}
