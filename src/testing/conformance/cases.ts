import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { toBoard, toPosition } from '../../board/board.js';
import { InputError } from '../../board/input-error.js';
import type { Position } from '../../board/position.js';
import { PRESET_NAMES, PRESETS, type Preset } from '../../board/rule-sets.js';
import type { Place } from '../../board/spaces.js';
import { copy } from '../../board/values.js';
import { listed, quoted } from '../../board/words.js';
import { positionOf, stepOf } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { TOPICS } from '../scenes/index.js';
import type { Scene } from '../scenes/scene.js';
import { layTable } from '../scenes/table.js';
import { parseSteps } from '../walk.js';
import type { Case, CaseOptions, Moment } from './case.js';
import { linesOf, type Line, type Turn } from './lines.js';
import { probesAt, type Scope } from './probes.js';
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

function casesOf(scene: Scene, position: Position, cut: (line: Line) => Line): Moment[][] {
  const scope = scopeOf(scene);
  // Lines share their first moments, and each is probed in the first line that has it.
  const probed = new Set<CoupSnapshot>();

  function momentOf({ send, snapshot, isLeadIn, isOutOfReach }: Turn, index: number, line: Line): Moment {
    const next = line[index + 1]?.send;
    const isProbed = !isLeadIn && !isOutOfReach && !probed.has(snapshot);
    probed.add(snapshot);
    return {
      ...copy({ send }),
      step: stepOf(snapshot),
      position: positionOf(snapshot),
      ...copy({ ranking: snapshot.context.result?.ranking }),
      ...copy(isProbed ? probesAt(snapshot, scope) : { accepts: next ? [next] : [], refuses: [] }),
    };
  }

  // Lines that part only after the cut become one.
  const lines = linesOf(scene, position, scope.targets)
    .map(cut)
    .filter((line) => line.length);
  const distinct = new Map(lines.map((line) => [line.at(-1)?.snapshot, line]));
  return [...distinct.values()].map((line) => line.map(momentOf));
}

function parsePreset(rules: unknown): Preset {
  const preset = PRESET_NAMES.find((name) => name === rules);
  if (preset) return preset;
  throw new InputError([
    { path: 'rules', message: `must be ${listed(PRESET_NAMES, 'or')}, not ${quoted(rules)}` },
  ]);
}

/**
 * The conformance cases, made afresh by playing small boards through the machine. The same options give the same cases.
 * @throws {InputError} on a rule set or a step that does not exist.
 */
export function conformanceCases({
  rules = 'second-edition',
  until = [],
  effects = true,
}: CaseOptions = {}): Case[] {
  const preset = parsePreset(rules);
  const cut = cutBefore(parseSteps(until));
  return Object.entries(TOPICS).flatMap(([heading, { rule, scenes }]) =>
    scenes.flatMap((scene) => {
      const position = toPosition(toBoard({ ...layTable(scene.table), rules: preset }));
      const isPossible = position.aid >= 0 || PRESETS[preset].options.negativeAid;
      if (!isPossible || (!effects && hasEffects(position))) return [];
      return casesOf(scene, position, cut).map((moments, index, all) => ({
        name: `${heading}: ${scene.name}${all.length > 1 ? ` (way ${index + 1} of ${all.length})` : ''}`,
        rule,
        position: copy(position),
        moments,
      }));
    }),
  );
}
