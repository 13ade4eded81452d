import { existsSync } from 'node:fs';
import { decode } from '../files/decode.js';
import { writeGame } from '../files/index.js';
import { reportOf } from '../host/replay.js';
import { gameOf } from '../host/step.js';
import { isSource, saveAtomically } from './disk.js';
import { isJsonFile } from './legal-summary.js';
import { narrate } from './narrate.js';
import { playFile, tellRefusal, type Played, type PlayFlags } from './play-file.js';
import { print, printJson, tell, UsageError } from './terminal.js';

export interface RunFlags extends PlayFlags {
  json?: boolean;
  out?: string;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Why the saved game cannot take the place of its input, if it holds less. */
function lossOf({ loaded: { game, bytes }, refused }: Played): string | undefined {
  const text = decode(bytes);
  if (refused) {
    const cut = `that would keep only ${refused.index} of its ${game.events.length} events`;
    return `${cut}. Mend the refused event and run it again, or give --out another file`;
  }
  const advice = 'Give --out another file';
  if (!isJson(text)) return `it would become plain JSON, and lose its comments and layout. ${advice}`;
  if (text.includes('"game-state"')) return `Tru'ng could no longer open it. ${advice}`;
  return /"\W*(note|schema)\W*"\s*:/i.test(text)
    ? `it would lose its note and $schema fields. ${advice}`
    : undefined;
}

async function save(out: string, played: Played): Promise<void> {
  const loss = (await isSource(out, played.loaded)) && lossOf(played);
  if (loss) {
    tellRefusal(played, played.loaded);
    throw new UsageError(`Will not write over ${out}: ${loss}.`);
  }
  if (played.refused && existsSync(out)) return tell(`${out} is left as it was, since an event is refused.`);
  await saveAtomically(out, writeGame(gameOf(played.snapshot)));
}

export async function run(file: string, { json, out, ...flags }: RunFlags): Promise<void> {
  const played = await playFile(file, flags);
  if (out !== undefined) await save(out, played);
  if (json) printJson(reportOf(played));
  else print(narrate(played.snapshot, isJsonFile(file), played.suggested));
  tellRefusal(played, played.loaded);
}
