import { RESUME } from './resume.js';

// A game played on a changed copy of a machine would replay to another table on ours,
// so its save has to name the copy.

/** The fields of a config that have no bearing on play. */
const WORDS = ['id', 'description', 'meta', 'tags', 'types', 'options', 'context', RESUME];

/** Where one config differs from another, and what it has there. Only that a function is there can be told of it. */
function differences(ours: unknown, theirs: unknown, path: string): string[] {
  if (ours === theirs) return [];
  const [old, given] = [ours, theirs].map((part) =>
    typeof part === 'function' ? ((part as { names?: string[] }).names?.join() ?? 'function') : part,
  );
  if (typeof given !== 'object' || given === null) return old === given ? [] : [`${path}=${String(given)}`];
  const before = typeof old === 'object' && old !== null ? old : {};
  const keys = [...new Set([...Object.keys(before), ...Object.keys(given)])].sort();
  return keys
    .filter((key) => path.endsWith('.states') || (!WORDS.includes(key) && (path || key !== 'output')))
    .flatMap((key) => differences(Reflect.get(before, key), Reflect.get(given, key), `${path}.${key}`));
}

/** A short name for a copy, or null if it plays as ours does. It rests on the changes alone, so it outlasts a new version. */
export function nameOfChanges(ours: object, copy: object): string | null {
  const text = differences(ours, copy, '').join();
  const digest = [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
  return text ? `copy-${digest.toString(36)}` : null;
}
