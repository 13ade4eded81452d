// An example's link holds only its name. The address says which one is open, so the browser's Back leaves it.

export const linkToExample = (name: string): string => `#example=${name}`;

export const isExampleLink = (text: string): boolean => text.includes('#example=');

/** Words or punctuation after the link are no part of it, and some programs escape its slash. */
export const exampleIn = (link: string): string =>
  new URLSearchParams(link.slice(link.indexOf('#') + 1)).get('example')?.replace(/\W*(\s[^]*)?$/, '') ?? '';

/** An example that is already open starts again. */
export function goToExample(name: string): void {
  if (location.hash === linkToExample(name)) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = linkToExample(name);
}

export const clearAddress = (): void => history.replaceState(null, '', location.pathname + location.search);
