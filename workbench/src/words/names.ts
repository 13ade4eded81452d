/** The name, with a number after it if one of these already has it. */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const isTaken = (candidate: string): boolean => others.some((other) => other.name === candidate);
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}`;
  return free;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const sayTime = (time: number): string => WHEN.format(time);
