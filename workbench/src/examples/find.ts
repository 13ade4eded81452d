import {
  ruleSetOf,
  SPACES,
  type CoupEvent,
  type Picked,
  type Place,
  type Position,
  type Preset,
  type Rules,
  type SpaceId,
} from 'fitl-coup';
import { differ } from '../edit/values';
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
  /** Where on the map its point is. */
  places: Place[];
}

const EXAMPLES = stored
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Stored);

const PRINTED_FIRST: readonly Preset[] = ['first-edition', 'second-edition', 'base'];

const BORROWED = 'borrowed.';

const twinOf = (name: string): string =>
  name.startsWith(BORROWED) ? name.slice(BORROWED.length) : BORROWED + name;

const sayTwin = (name: string): string =>
  name.startsWith(BORROWED)
    ? 'No Event card’s phase comes to this, so it is shown on a Coup card.'
    : 'No Coup card comes to this, so it is shown in a phase that an Event card borrows.';

/** Those of its last move, or else the spaces that hold more than the one piece which keeps a City from Sabotage. */
function placesOf({ position, events, refused }: Omit<Stored, 'presets'>): Place[] {
  const { targetSpace, from, to } = (refused ?? events.at(-1) ?? {}) as Picked;
  const moved = [targetSpace, from, to].filter((place) => !!place && place in SPACES) as Place[];
  const isGarrison = (id: SpaceId): boolean =>
    SPACES[id].kind === 'city' && !differ(position.spaces[id], { pieces: { arvnPolice: 1 } });
  return moved.length ? moved : (Object.keys(position.spaces) as SpaceId[]).filter((id) => !isGarrison(id));
}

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
  const has = (one: Stored, wanted: Preset): boolean => one.presets.includes(wanted);
  const used = [preset, ...PRINTED_FIRST].find((wanted) => named.some((one) => has(one, wanted))) as Preset;
  const { presets, position, ...example } = named.find((one) => has(one, used)) as Stored;
  const remarks: string[] = [];
  if (example.name !== name) remarks.push(sayTwin(name));
  if (used !== preset) remarks.push(`It does not arise under ${preset}, so it is shown under ${used}.`);
  else if (ownOptions(rules).length)
    remarks.push(`It is shown under ${used}, and your game is under ${rulesName(rules)}.`);
  return {
    ...example,
    position: { ...position, rules: used },
    remarks,
    places: placesOf({ ...example, position }),
  };
}
