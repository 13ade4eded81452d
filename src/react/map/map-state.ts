import {
  applyChanges,
  censusOf,
  type Census,
  type ControlMap,
  type Place,
  type Position,
  type PositionInput,
} from '../../index.js';
import { classes } from '../classes.js';

/** What is marked on the map. */
export interface Marks {
  /** The places that the next pick may be. */
  lit?: readonly Place[];
  picked?: readonly Place[];
  changed?: readonly Place[];
  /** The spaces whose ARVN Troops must leave. */
  mustMove?: readonly Place[];
  /** The Control markers, where they are not those that the pieces give, as in Redeploy. */
  control?: ControlMap;
}

/** A table as it is drawn. */
export interface MapState extends Required<Marks> {
  position: Position;
  available: Census['available'];
}

export function mapStateOf(position: PositionInput, marks: Marks = {}): MapState {
  const census = censusOf(position);
  const { lit = [], picked = [], changed = [], mustMove = [], control = census.control } = marks;
  return {
    position: applyChanges(position, []),
    available: census.available,
    lit,
    picked,
    changed,
    mustMove,
    control,
  };
}

export const marksOf = ({ lit, picked, changed }: MapState, place: Place): string =>
  classes({ lit: lit.includes(place), picked: picked.includes(place), changed: changed.includes(place) });
