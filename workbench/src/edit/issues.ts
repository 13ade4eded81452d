import { InputError, type WordedIssue } from 'fitl-coup';

/** What is wrong with the input that this reads. Any other error is a fault of the page, and is thrown on. */
export function issuesOf(read: () => unknown): readonly WordedIssue[] {
  try {
    read();
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.issues;
  }
}
