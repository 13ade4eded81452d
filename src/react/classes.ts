/** The names whose flags are set, as a `className`. The prefix keeps a page's own classes apart from ours. */
export const classes = (flags: Record<string, boolean | undefined>): string =>
  Object.keys(flags)
    .flatMap((name) => (flags[name] ? `fitl-${name}` : []))
    .join(' ');
