import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { LibraryEntry, StoredGame } from './entry';

interface Schema extends DBSchema {
  games: {
    key: string;
    value: Omit<LibraryEntry, 'game'> & { game: StoredGame };
  };
}

type Database = IDBPDatabase<Schema>;

/** How long opening may take, and how long a failure to open then stands, in ms. */
const PATIENCE = 2500;
const REST = 500;

let held: Database | undefined;
let opening: Promise<Database> | undefined;

/**
 * Each game carries its own version, so the database asks for no upgrade, which an older tab would block.
 * Nor does this tab block one.
 */
async function open(): Promise<Database> {
  held = await openDB<Schema>('fitl-coup', undefined, {
    upgrade: (database) => database.createObjectStore('games', { keyPath: 'id' }),
    blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
  });
  opening = undefined;
  return held;
}

const outOfPatience = (): Promise<never> =>
  new Promise((_, reject) => setTimeout(() => reject(new Error('The database does not answer.')), PATIENCE));

/** An answer that comes too late is held for the next job. */
async function connect(): Promise<Database> {
  if (held) return held;
  return (opening ??= Promise.race([open(), outOfPatience()]).catch((error: unknown) => {
    setTimeout(() => (opening = undefined), REST);
    throw error;
  }));
}

/** Runs a job on the database. A phone closes a background tab's connection, so a job that fails gets a new one. */
export async function withDatabase<Result>(job: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await connect();
  try {
    return await job(database);
  } catch {
    database.close();
    if (held === database) held = undefined;
    return job(await connect());
  }
}
