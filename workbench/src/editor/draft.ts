import { InputError, type InputIssue, type Position } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { createContext, use } from 'react';

/** A position as it is being typed. Fields hold raw text, and the file reader makes sense of it. */
export interface Draft {
  get: (path: string) => unknown;
  set: (path: string, value: unknown) => void;
  issues: readonly InputIssue[];
}

type Data = Record<string, unknown> | undefined;

export const valueAt = (data: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => (value as Data)?.[key], data);

export function withValue(data: unknown, path: string, value: unknown): unknown {
  const [key = '', ...rest] = path.split('.');
  const inner = rest.length ? withValue((data as Data)?.[key], rest.join('.'), value) : value;
  return Array.isArray(data) ? data.with(Number(key), inner) : { ...(data as Data), [key]: inner };
}

export function judge(data: unknown): {
  position?: Position;
  issues: readonly InputIssue[];
  warnings: string[];
} {
  try {
    const { game, warnings } = readGame(JSON.stringify(data));
    return { position: game.position, issues: [], warnings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { issues: error.issues, warnings: [] };
  }
}

export const DraftContext = createContext<Draft | undefined>(undefined);

export const useDraft = (): Draft => use(DraftContext) as Draft;
