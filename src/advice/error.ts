/** Thrown in place of an answer that could not be shown to be exact. */
export class AdviceError extends Error {
  override readonly name = 'AdviceError';
  /** The search passed its bound, or a house rule or a variant changes a rule that it builds on. */
  readonly code: 'tooLarge' | 'houseRule';

  constructor(code: AdviceError['code'], message: string) {
    super(message);
    this.code = code;
  }
}

/** The answer to a question, or the reason that it has none. */
export function attempt<Answer>(ask: () => Answer): { answer?: Answer; error?: AdviceError } {
  try {
    return { answer: ask() };
  } catch (error) {
    if (error instanceof AdviceError) return { error };
    throw error;
  }
}
