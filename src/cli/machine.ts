import { pathToFileURL } from 'node:url';
import { coupMachine } from '../host/machines.js';
import { isOurs, NOT_OURS } from '../host/implementations.js';
import type { GameMachine } from '../machines/index.js';
import { UsageError } from './terminal.js';

/** The flag `--machine`. */
export interface MachineFlag {
  machine?: string;
}

/** The default export of a module, which this runs. Without a file, it is `coupMachine`. */
export async function loadMachine(file: string | undefined): Promise<GameMachine> {
  if (file === undefined) return coupMachine;
  const module = (await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new UsageError(`Cannot load ${file}: ${error instanceof Error ? error.message : String(error)}`);
  })) as { default?: unknown };
  if (!isOurs(module.default)) throw new UsageError(`The default export of ${file} ${NOT_OURS}.`);
  return module.default;
}
