const DEPTH_LIMIT = 100;

/** A replacer for what `JSON.stringify` would throw on. A move that is to be refused may hold anything. */
function tolerant(): (this: unknown, key: string, value: unknown) => unknown {
  const holders: unknown[] = [];
  return function (_, value) {
    if (typeof value === 'bigint') return String(value);
    if (typeof value !== 'object' || value === null) return value;
    holders.length = holders.indexOf(this) + 1;
    if (holders.includes(value)) return '[Circular]';
    if (holders.length >= DEPTH_LIMIT) return '[Object]';
    holders.push(value);
    return value;
  };
}

/**
 * Options for any inspector of `@statelyai/inspect`, which get the whole definition and the whole board through.
 * Its defaults cut both: ten levels down, and at an object's tenth key.
 */
export const inspectorOptions = {
  serializationDepthLimit: DEPTH_LIMIT,
  serialize: <Event>(event: Event): Event => JSON.parse(JSON.stringify(event, tolerant())) as Event,
};
