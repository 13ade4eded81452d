import { OWN_AIMS } from '../advice/words/line.js';
import { sayRanking, sayWinners } from '../advice/words/outlook.js';
import { factionName, FACTIONS } from '../board/factions.js';
import { describeRules } from '../board/rule-sets.js';
import { THRESHOLDS } from '../board/scores.js';
import { signed } from '../board/phrases.js';
import { describeLimits } from '../host/question.js';
import { sayWhoActs, traceOf } from '../host/step.js';
import { viewOf, type View } from '../host/view.js';
import type { GameSnapshot } from '../machines/index.js';
import type { TraceEntry } from '../trace/entries.js';
import { PHASES } from '../trace/phases.js';
import { summarise } from './legal-summary.js';
import { colours, hang, printable } from './terminal.js';

const { bold, cyan, dim, green, yellow } = colours;

function traceLines({ trace }: View): string[] {
  return trace.flatMap(({ phase, rule, text }, index) => [
    ...(phase === trace[index - 1]?.phase ? [] : ['', bold(cyan(PHASES[phase]))]),
    `  ${dim(rule.padEnd(6))} ${hang(text, 9)}`,
  ]);
}

export function scoreLines({ scores, margins }: View): string[] {
  const rows = FACTIONS.map((faction) => {
    const margin = signed(margins[faction]).padStart(6);
    const figures = `${String(scores[faction]).padStart(5)}  ${String(THRESHOLDS[faction]).padStart(9)}`;
    return `  ${factionName(faction).padEnd(6)} ${figures}  ${margins[faction] > 0 ? green(margin) : margin}`;
  });
  return ['', `${bold(cyan('Scores'))}   ${dim('score  threshold  margin')}`, ...rows];
}

export const PLAY_ON = 'To play on past a win at the check, add --set earlyVictory=none.';

export type Ending = Extract<TraceEntry, { type: 'gameOver' }>;

/** The trace's entry for the end of a game, if it is over. */
export const endingOf = (snapshot: GameSnapshot): Ending | undefined =>
  traceOf(snapshot).findLast((entry) => entry.type === 'gameOver');

export function resultLines(result: Ending): [string, ...string[]] {
  const isFinal = result.reason === 'finalCoup';
  return [
    `Game over ${isFinal ? 'after the final Coup' : 'at the victory check'}. Winner: ${sayWinners(result)}`,
    sayRanking(result.players),
    ...(isFinal ? [] : [PLAY_ON]),
  ];
}

const suggestedLines = (suggested: readonly string[]): string[] =>
  suggested.length
    ? ['', bold(cyan('Played by --auto')), ...[...suggested, OWN_AIMS].map((text) => `  ${hang(text, 4)}`)]
    : [];

const oneCard = (machine: string | null): string =>
  `This game is one card, saved by ${machine}. To play on, take "machine" out of the file.`;

function outcomeLines(snapshot: GameSnapshot, asJson: boolean): string[] {
  const view = viewOf(snapshot);
  const { step, rule, question, monsoon } = view;
  const result = endingOf(snapshot);
  if (result) {
    const [winner, ...rest] = resultLines(result);
    return ['', bold(green(winner)), ...rest.map((line) => `  ${line}`)];
  }
  if (!view.acts) {
    const title = step === 'eventCard' ? 'The borrowed phase is over' : 'The Coup card is finished';
    return ['', bold(green(title)), `  ${hang(oneCard(snapshot.context.machine), 2)}`];
  }
  const notes = [...describeLimits(view), ...(monsoon ? ['It is Monsoon'] : [])];
  return [
    '',
    bold(yellow(`Waiting for ${sayWhoActs(snapshot)} at ${step} [${rule}]`)),
    `  ${hang(question, 2)}`,
    ...(notes.length ? [`  ${notes.join(', ')}.`] : []),
    '  Legal now, to add under events:',
    // Never wrapped, and indented as in the template, so that whole lines can be pasted.
    ...summarise(snapshot, asJson).map((line) => `  ${line}`),
  ];
}

/** The trace by phase, then the scores, then the result or the decision awaited, its moves in YAML or JSON. */
export function narrate(snapshot: GameSnapshot, asJson = false, suggested: readonly string[] = []): string {
  const view = viewOf(snapshot);
  const { variant } = snapshot.context;
  const rules = `${bold('Rules:')} ${hang(describeRules(view.position.rules), 7)}`;
  return [
    rules,
    ...(variant ? [`${bold('Variant:')} ${printable(variant)}`] : []),
    ...traceLines(view),
    ...suggestedLines(suggested),
    ...scoreLines(view),
    ...outcomeLines(snapshot, asJson),
  ].join('\n');
}
