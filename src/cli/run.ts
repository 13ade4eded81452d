import type { Preset } from '../board/rule-sets.js';
import { decode } from '../files/decode.js';
import { describeIssue, writeGame, type ReadResult } from '../files/index.js';
import { reportOf, resume } from '../host/replay.js';
import type { Resumed } from '../host/play.js';
import { isSource, loadGame, saveAtomically, type Loaded } from './disk.js';
import { narrate } from './narrate.js';
import { print, printJson, tell, UsageError } from './terminal.js';

export interface RunOptions {
  json?: boolean;
  rules?: Preset;
  out?: string;
}

/** Tells of the refused event, if there is one, and sets the exit status for it. */
export function tellRefusal({ refused }: Resumed, { locate }: ReadResult): void {
  if (!refused) return;
  const { index, code, rule, message } = refused;
  const path = `events.${index}`;
  tell(describeIssue({ ...locate(path), path, message: `refused by rule ${rule} (${code}). ${message}` }));
  process.exitCode = 1;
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
function lossOf({ game, bytes }: Loaded, { refused }: Resumed): string | undefined {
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

async function save(out: string, loaded: Loaded, resumed: Resumed): Promise<void> {
  const loss = (await isSource(out, loaded)) && lossOf(loaded, resumed);
  if (loss) {
    tellRefusal(resumed, loaded);
    throw new UsageError(`Will not write over ${out}: ${loss}.`);
  }
  const { game } = loaded;
  await saveAtomically(out, writeGame({ ...game, events: game.events.slice(0, resumed.refused?.index) }));
}

export async function run(file: string, { json, rules, out }: RunOptions): Promise<void> {
  const loaded = await loadGame(file, rules);
  const resumed = resume(loaded.game);
  if (out !== undefined) await save(out, loaded, resumed);
  if (json) printJson(reportOf(resumed));
  else print(narrate(resumed.snapshot, /\.jsonc?$/i.test(file)));
  tellRefusal(resumed, loaded);
}
