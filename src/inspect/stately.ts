/**
 * Options for any inspector of `@statelyai/inspect`, which get the whole definition and the whole board through.
 * Its defaults cut both: ten levels down, and at an object's tenth key.
 */
export const inspectorOptions = {
  serializationDepthLimit: 100,
  serialize: <Event>(event: Event): Event => JSON.parse(JSON.stringify(event)) as Event,
};
