import type { Faction } from '../board/factions.js';

/** The `meta` of every state. Only steps have `acts`. */
export interface StateMeta {
  readonly rule: string;
  readonly text: string;
  readonly acts?: Faction | 'host';
}

interface Described {
  description: string;
  meta: StateMeta;
}

/** Describes a state that the machine passes through, or that holds others. */
export function rule(section: string, text: string): Described {
  return { description: `${text} [${section}]`, meta: { rule: section, text } };
}

/** Describes a state in which the machine waits: who acts, and what they are asked. */
export function step(acts: Faction | 'host', section: string, question: string): Described {
  const { description, meta } = rule(section, question);
  return { description, meta: { ...meta, acts } };
}
