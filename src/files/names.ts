import { distance } from 'fastest-levenshtein';

export const LONGEST_NAME = 100;

/** Spellings that differ from the board's by more than accents: Vietnamese, British and the map's short ones. */
const RESPELLINGS = [
  ['quynhon', 'quinhon'],
  ['buonmathuot', 'banmethuot'],
  ['daklak', 'darlac'],
  ['tunnelled', 'tunneled'],
  ['bmt', 'banmethuot'],
  ['necambodia', 'northeastcambodia'],
] as const;

/** A name without its case, accents, spaces and punctuation. Two numbers stay apart. */
export function fold(name: string): string {
  if (name.length > LONGEST_NAME) return '';
  const letters = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[đð]/g, 'd')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '');
  return RESPELLINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), letters);
}

/** The keys that the reader passes over. */
export const isRemark = (key: string): boolean => /^(note|schema)$/.test(fold(key));

/** A name without its negation, and whether it had one. */
function senseOf(name: string): { stem: string; isNegated: boolean } {
  const parts = fold(name).split(/^(?:no[nt]?|in)|not|un(?=shaded|flipped)/);
  return { stem: parts.join('').replace(/s$/, ''), isNegated: parts.length > 1 };
}

/** Such as `eligible` and `ineligible`, which are near in spelling alone. A slip of one letter is allowed for. */
export function areOpposites(one: string, other: string): boolean {
  const [a, b] = [senseOf(one), senseOf(other)];
  return a.isNegated !== b.isNegated && b.stem.length > 3 && distance(a.stem, b.stem) <= 1;
}

/** A set of things that people name in many ways. */
export interface Names<Id> {
  /** What one of them is, such as `a space`. */
  noun: string;
  ids: readonly Id[];
  /** The one thing that this surely names. */
  find: (name: string) => Id | undefined;
  /** What a name that was not found may have meant: those that hold all its words, or else the nearest. */
  near: (name: string) => Id[];
}

export function namesOf<Id extends string | number>(
  noun: string,
  ids: readonly Id[],
  aliases: (id: Id) => readonly string[] = () => [],
): Names<Id> {
  const spellings = ids.map((id) => ({ id, forms: [String(id), ...aliases(id)].map(fold) }));
  const exact = new Map(ids.map((id) => [String(id), id]));
  // A form that two of them share names neither.
  const byForm = new Map<string, Id | undefined>();
  for (const { id, forms } of spellings)
    for (const form of new Set(forms)) byForm.set(form, byForm.has(form) ? undefined : id);

  function near(name: string): Id[] {
    const folded = fold(name);
    if (folded.length < 3) return [];
    const words = name.split(/[\s_/-]+|(?<=\p{Ll})(?=\p{Lu})/u).map(fold);
    const holding = spellings.filter(({ forms }) =>
      forms.some((form) => words.every((word) => form.includes(word))),
    );
    if (holding.length) return holding.map(({ id }) => id);
    const distances = spellings.map(({ forms }) => Math.min(...forms.map((form) => distance(folded, form))));
    const least = Math.min(...distances, Math.ceil(folded.length / 4), 3);
    return ids.filter((_, index) => distances[index] === least);
  }

  return { noun, ids, find: (name) => exact.get(name) ?? byForm.get(fold(name)), near };
}
