import { reportOf } from '../host/replay.js';
import { isJsonFile } from './legal-summary.js';
import { narrate } from './narrate.js';
import { playFile, tellRefusal, type PlayFlags } from './play-file.js';
import { save } from './save.js';
import { print, printJson } from './terminal.js';

export interface RunFlags extends PlayFlags {
  json?: boolean;
  out?: string;
}

export async function run(file: string, { json, out, ...flags }: RunFlags): Promise<void> {
  const played = await playFile(file, flags);
  if (out !== undefined) await save(out, played);
  if (json) printJson(reportOf(played));
  else print(narrate(played.snapshot, isJsonFile(file), played.suggested));
  tellRefusal(played, played.loaded);
}
