import type { Rect } from './routes.js';

type Attributes = Record<string, string | number | undefined>;

export const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = name + given.map(([key, value]) => ` ${key}="${escape(String(value))}"`).join('');
  return children.length ? `<${opening}>${children.join('')}</${name}>` : `<${opening}/>`;
}

export const rect = ({ x, y, width, height }: Rect, more: Attributes): string =>
  tag('rect', { x, y, width, height, ...more });

export const classes = (...names: unknown[]): string => names.filter(Boolean).join(' ');
