import type { Preset } from '../board/rule-sets.js';
import { describeIssue, writeGame } from '../files/index.js';
import { reportOf, resume, type Resumed } from '../host/replay.js';
import { viewOf } from '../host/view.js';
import type { ReadResult } from '../files/read.js';
import { loadGame, saveAtomically } from './disk.js';
import { narrate } from './narrate.js';
import { print, printJson, tell } from './terminal.js';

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

export async function run(file: string, { json, rules, out }: RunOptions): Promise<void> {
  const read = await loadGame(file, rules);
  const resumed = resume(read.game);
  if (out !== undefined)
    await saveAtomically(
      out,
      writeGame({ ...read.game, events: read.game.events.slice(0, resumed.refused?.index) }),
    );
  if (json) printJson(reportOf(resumed));
  else print(narrate(viewOf(resumed.snapshot)));
  tellRefusal(resumed, read);
}
