import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { StoredEntry } from './entry';

interface Schema extends DBSchema {
  games: {
    key: string;
    value: StoredEntry;
  };
}

type Database = IDBPDatabase<Schema>;

/** How long opening may take, how long a job may take, and how long a failure to open stands, in ms. */
const PATIENCE = 2500;
const JOB_PATIENCE = 10_000;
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

const NO_ANSWER = new Error('The database does not answer.');

const within = <Result>(ms: number, answer: Promise<Result>): Promise<Result> =>
  Promise.race([answer, new Promise<never>((_, reject) => setTimeout(reject, ms, NO_ANSWER))]);

/** An answer that comes too late is held for the next job. */
async function connect(): Promise<Database> {
  if (held) return held;
  return (opening ??= within(PATIENCE, open()).catch((error: unknown) => {
    setTimeout(() => (opening = undefined), REST);
    throw error;
  }));
}

/**
 * Runs a job on the database. A phone closes a background tab's connection, so a job that fails gets a new one. A job
 * that gets no answer is not run again, as it may still be under way.
 */
export async function withDatabase<Result>(job: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await connect();
  try {
    return await within(JOB_PATIENCE, job(database));
  } catch (error) {
    database.close();
    if (held === database) held = undefined;
    if (error === NO_ANSWER) throw error;
    return within(JOB_PATIENCE, job(await connect()));
  }
}
