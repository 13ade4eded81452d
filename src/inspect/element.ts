export type Child = Node | string;

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const div = (className: string, ...children: Child[]): HTMLElement =>
  element('div', { className }, ...children);

export const span = (className: string, ...children: Child[]): HTMLElement =>
  element('span', { className }, ...children);

export const button = (className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement =>
  element('button', { type: 'button', className, onclick }, ...children);

/** A button that shows only a sign. */
export const signButton = (sign: string, name: string, onclick: () => void): HTMLButtonElement =>
  Object.assign(button('tool', onclick, sign), { ariaLabel: name, title: name });

/** A named area that can be reached, and so scrolled, by keyboard. */
export const area = (className: string, ariaLabel: string): HTMLElement =>
  element('div', { className, ariaLabel, role: 'group', tabIndex: 0 });

/** Gives an element those of these classes that are true, and takes the others away. */
export function mark(node: Element, classes: Record<string, boolean>): void {
  for (const [name, isOn] of Object.entries(classes)) node.classList.toggle(name, isOn);
}
