import { existsSync } from 'node:fs';
import { wasSaved } from '../board/earlier-formats.js';
import { examineGame } from '../board/game.js';
import { InputError } from '../board/input-error.js';
import { isRecord } from '../board/values.js';
import { decode } from '../files/decode.js';
import { LIMITS, readGame, writeGame } from '../files/index.js';
import { isRemark } from '../files/names.js';
import { gameOf } from '../host/step.js';
import { isWellFormed } from '../state/events.js';
import { contentOf, isSource, saveAtomically } from './disk.js';
import { tellRefusal, type Played } from './play-file.js';
import { tell, UsageError } from './terminal.js';

// `run --out` may replace a file only if nothing that a person typed is lost with it.

const ADVICE = 'Give --out another file';

/** The data in a text and whether it has remarks, if it is plain JSON. */
function jsonIn(text: string): { data: unknown; hasRemarks: boolean } | undefined {
  let hasRemarks = false;
  try {
    const data: unknown = JSON.parse(text, (key, value: unknown) => ((hasRemarks ||= isRemark(key)), value));
    return { data, hasRemarks };
  } catch {
    return undefined;
  }
}

/** Why the saved game cannot take the place of its input, if it holds less. */
function lossOfInput({ loaded: { game, bytes }, refused }: Played): string | undefined {
  if (refused) {
    const cut = `that would keep only ${refused.index} of its ${game.events.length} events`;
    return `${cut}. Mend the refused event and run it again, or give --out another file`;
  }
  const json = jsonIn(decode(bytes));
  if (!json) return `it would become plain JSON, and lose its comments and layout. ${ADVICE}`;
  if (isRecord(json.data) && 'game-state' in json.data) return `Tru'ng could no longer open it. ${ADVICE}`;
  return json.hasRemarks ? `it would lose its note and $schema fields. ${ADVICE}` : undefined;
}

/** A save has every field of its position, and only the strict names. Anything less was typed. */
const isSave = (data: unknown): boolean =>
  isRecord(data) && wasSaved(data.position) && !!examineGame(data).game?.events.every(isWellFormed);

/** Why the saved game cannot take the place of a file that is not its input. */
function lossOfOther(bytes: Uint8Array): string | undefined {
  const loss = `it is not a game as this command saves one, so what it holds would be lost. ${ADVICE}`;
  if (bytes.length > LIMITS.bytes) return loss;
  const text = decode(bytes);
  const json = jsonIn(text);
  return text.trim() === '' || (json && !json.hasRemarks && isSave(json.data)) ? undefined : loss;
}

/** The text of the save, once the reader is known to take it. */
function readable(out: string, { snapshot }: Played): string {
  const text = writeGame(gameOf(snapshot));
  try {
    readGame(text);
    return text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(
      `Will not write ${out}, since it could not be opened again: ${error.issues[0]?.message}. To go on from the present table, print it with: fitl-coup table FILE --yaml`,
    );
  }
}

export async function save(out: string, played: Played): Promise<void> {
  const isInput = await isSource(out, played.loaded);
  if (!isInput && played.refused && existsSync(out))
    return tell(`${out} is left as it was, since an event is refused.`);
  const loss = isInput ? lossOfInput(played) : lossOfOther(await contentOf(out));
  if (loss) {
    tellRefusal(played, played.loaded);
    throw new UsageError(`Will not write over ${out}: ${loss}.`);
  }
  await saveAtomically(out, readable(out, played));
}
