import { ruleSetOf, type CoupEvent, type Position, type Preset, type Rules } from 'fitl-coup';
import { ownOptions, rulesName } from '../words/rules';
import stored from './examples.jsonl?raw';
import { RENAMED } from './renamed';

/** A line of the file that `npm run generate` writes. */
interface Stored {
  name: string;
  /** The rule sets under which the game shows what it is named for. */
  presets: Preset[];
  position: Position;
  events: CoupEvent[];
  refused?: CoupEvent;
}

/** A game whose last move takes a transition, or after which a guard refuses a move. */
export interface Example extends Omit<Stored, 'presets'> {
  /** Where it is not quite what was asked for. */
  remarks: string[];
}

const EXAMPLES = stored
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Stored);

const BORROWED = 'borrowed.';

const twinOf = (name: string): string =>
  name.startsWith(BORROWED) ? name.slice(BORROWED.length) : BORROWED + name;

const sayTwin = (name: string): string =>
  name.startsWith(BORROWED)
    ? 'No Event card’s phase comes to this, so it is shown on a Coup card.'
    : 'No Coup card comes to this, so it is shown in a phase that an Event card borrows.';

/** The example of this name, under these rules if it can be. Undefined if the chart has no such name. */
export function findExample(asked: string, rules: Rules): Example | undefined {
  const lead = asked.startsWith(BORROWED) ? BORROWED : '';
  const id = asked.slice(lead.length);
  const name = lead + (RENAMED.get(id) ?? id);
  const { preset } = ruleSetOf(rules);
  const named = [name, twinOf(name)]
    .map((wanted) => EXAMPLES.filter((one) => one.name === wanted))
    .find(({ length }) => length);
  if (!named) return undefined;
  const { presets, position, ...example } =
    named.find((one) => one.presets.includes(preset)) ?? (named[0] as Stored);
  const used = presets.includes(preset) ? preset : (presets[0] as Preset);
  const remarks: string[] = [];
  if (example.name !== name) remarks.push(sayTwin(name));
  if (used !== preset) remarks.push(`It does not arise under ${preset}, so it is shown under ${used}.`);
  else if (ownOptions(rules).length)
    remarks.push(`It is shown under ${used}, and your game is under ${rulesName(rules)}.`);
  return { ...example, position: { ...position, rules: used }, remarks };
}
