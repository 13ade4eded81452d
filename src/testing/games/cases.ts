import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { toBoard, toPosition } from '../../board/board.js';
import type { Position } from '../../board/position.js';
import { DEFAULT_PRESET, PRESETS } from '../../board/rule-sets.js';
import type { Place } from '../../board/spaces.js';
import { copy } from '../../board/values.js';
import { positionOf, stepOf, traceLength } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { itemsOf } from '../../trace/log.js';
import { TOPICS } from './scenes/index.js';
import type { Scene } from './scenes/scene.js';
import { layTable } from './scenes/table.js';
import { parseSteps } from './walks/walk.js';
import type { Case, CaseOptions, Moment } from './case.js';
import { withoutMarks } from '../run/differences.js';
import { linesOf, toEndOfStep, type Line, type Reached } from './lines.js';
import { checkOptions, isAmong } from '../run/options.js';
import { probesAt, type Scope } from './probes.js';
import { rulingOnOutcome, rulingOnVerdict } from './rulings.js';
import { cutBefore } from './until.js';

function hasEffects({ momentum, capabilities, leaderFlipped, cards }: Position): boolean {
  return (
    momentum.length + capabilities.length > 0 ||
    leaderFlipped ||
    [cards.played, ...cards.upcoming].some(phaseBorrowedBy)
  );
}

const placesIn = (event: CoupEvent): Place[] =>
  'to' in event ? [event.from, event.to] : 'targetSpace' in event ? [event.targetSpace] : [];

function scopeOf({ table, play = [], look = [] }: Scene): Scope {
  const named = [...(Object.keys(table.spaces ?? {}) as Place[]), ...play.flatMap(placesIn)];
  const boxes = ['available', 'casualties'] as const;
  // On a crowded map, the moves of the scene's own stacks say all that the others would.
  const origins = named.length > 12 ? play.flatMap(placesIn) : named;
  return {
    origins: [...new Set([...origins, ...boxes])],
    targets: [...new Set<Place>([...named, ...look, 'available'])],
    always: play,
  };
}

/** Whether a move of the line, or a table that it leads to, rests on a ruling. */
const restsOnRuling = (line: Line): boolean =>
  line.slice(1).some(({ send, snapshot }, index) => {
    const before = (line[index] as Reached).snapshot;
    const entries = itemsOf(snapshot.context.log, traceLength(before));
    return rulingOnVerdict(before, send as CoupEvent) ?? rulingOnOutcome(snapshot, entries);
  });

const probeCount = (moments: readonly Moment[]): number =>
  moments.reduce((sum, { accepts, refuses }) => sum + accepts.length + refuses.length, 0);

type Variant = Pick<Case, 'ruling' | 'moments'> & { suffix: string };

/** Where only some probes rest on a ruling, they go into a case of their own, and the rest can be run without them. */
function variantsOf(line: Line, moments: Moment[]): Variant[] {
  if (restsOnRuling(line)) return [{ suffix: '', ruling: true, moments }];
  const keeping = (isRuled: boolean): Moment[] =>
    moments.map((moment, index) => {
      const keeps = (event: CoupEvent): boolean =>
        isRuled === !!rulingOnVerdict((line[index] as Reached).snapshot, event);
      const [accepts, refuses] = [
        moment.accepts.filter(keeps),
        moment.refuses.filter(({ event }) => keeps(event)),
      ];
      const next = moments[index + 1]?.send;
      return isRuled
        ? copy({ ...moment, accepts: next && moment.accepts.length ? [next, ...accepts] : accepts, refuses })
        : { ...moment, accepts, refuses };
    });
  const plain = { suffix: '', moments: keeping(false) };
  return probeCount(plain.moments) === probeCount(moments)
    ? [plain]
    : [plain, { suffix: ', by our ruling', ruling: true, moments: keeping(true) }];
}

function waysOf(scene: Scene, position: Position, { until = [], compare }: CaseOptions): Variant[][] {
  const scope = scopeOf(scene);
  const cut = cutBefore(parseSteps(until));
  // Lines share their first moments, and each is probed in the first line that has it.
  const probed = new Set<CoupSnapshot>();

  function momentOf({ send, snapshot, isLeadIn, isOutOfReach }: Reached, index: number, line: Line): Moment {
    const next = line[index + 1]?.send;
    const isProbed = !isLeadIn && !isOutOfReach && !probed.has(snapshot);
    probed.add(snapshot);
    return {
      ...copy({ send }),
      step: stepOf(snapshot),
      position: withoutMarks(positionOf(snapshot)),
      ...copy({ ranking: snapshot.context.result?.ranking }),
      ...copy(isProbed ? probesAt(snapshot, scope) : { accepts: next ? [next] : [], refuses: [] }),
    };
  }

  // Lines that part only after the cut become one.
  const lines = linesOf(scene, position, scope.targets)
    .map(cut)
    .filter((line) => line.length);
  const distinct = new Map(lines.map((line) => [line.at(-1)?.snapshot, line]));
  return [...distinct.values()]
    .map((line) => (compare === 'steps' ? cut(toEndOfStep(line)) : line))
    .map((line) => variantsOf(line, line.map(momentOf)));
}

/** Every case for these rules and this much of an engine. */
export function makeCases(options: CaseOptions): Case[] {
  const { rules = DEFAULT_PRESET, effects = true } = options;
  const { negativeAid, rotation } = PRESETS[rules].options;
  return Object.entries(TOPICS).flatMap(([heading, { rule, scenes }]) =>
    scenes.flatMap((scene) => {
      const position = toPosition(toBoard({ ...layTable(scene.table), rules }));
      const isPossible = (position.aid >= 0 || negativeAid) && (scene.rotation ?? rotation) === rotation;
      if (!isPossible || (!effects && hasEffects(position))) return [];
      return waysOf(scene, position, options).flatMap((variants, index, all) =>
        variants.map(({ suffix, ruling, moments }) => ({
          name: `${heading}: ${scene.name}${all.length > 1 ? ` (way ${index + 1} of ${all.length})` : ''}${suffix}`,
          rule,
          ...(ruling && { ruling }),
          position: copy(position),
          moments,
        })),
      );
    }),
  );
}

export const chosen = (cases: readonly Case[], { rulings = true, only = /^/, skip }: CaseOptions): Case[] =>
  cases.filter(({ name, ruling }) => (rulings || !ruling) && isAmong(name, only) && !isAmong(name, skip));

/**
 * The conformance cases, made afresh by playing small boards through the machine. The same options give the same cases.
 * @throws {InputError} on an option, a rule set or a step that does not exist.
 */
export function conformanceCases(options: CaseOptions = {}): Case[] {
  checkOptions(options);
  return chosen(makeCases(options), options);
}
