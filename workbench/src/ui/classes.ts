/** The names whose flags are set, as a `className`. */
export const classes = (flags: Record<string, boolean | undefined>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
