import {
  AdviceError,
  describeLine,
  describeMostPoints,
  describeVerdict,
  mostPoints,
  outlook,
  verdictOf,
  type MostPoints,
  type Outlook,
  type Section,
} from '../advice/index.js';
import { actorOf } from '../advice/play.js';
import { factionName, FACTIONS, type Faction } from '../board/factions.js';
import type { Preset } from '../board/rule-sets.js';
import { resume } from '../host/replay.js';
import { stepOf } from '../host/step.js';
import type { Step } from '../trace/steps.js';
import type { GameSnapshot } from '../machines/index.js';
import { loadGame } from './disk.js';
import { tellRefusal } from './run.js';
import { printJson, printSections, UsageError } from './terminal.js';

export interface AdviseOptions {
  maxWork: number;
  rules?: Preset;
  json?: boolean;
}

function outlookWithin(snapshot: GameSnapshot, maxWork: number): Outlook | undefined {
  try {
    return outlook(snapshot, { maxWork });
  } catch (error) {
    if (!(error instanceof AdviceError)) throw error;
    throw new UsageError(`${error.message} Play further into the round, or raise --max-work.`);
  }
}

const pointsSection = (actor: Faction, most: MostPoints): Section => ({
  heading: 'The most points',
  lines: [describeMostPoints(actor, most), ...describeLine(most.events).map((line) => `  ${line}`)],
});

const outlookSections = (actor: Faction, { factions, next }: Outlook): Section[] => [
  {
    heading: 'Who can still win',
    lines: FACTIONS.map((faction) => describeVerdict(faction, factions[faction])),
  },
  { heading: `How ${factionName(actor)} keeps what it can force`, lines: describeLine(next) },
  ...FACTIONS.filter((faction) => verdictOf(factions[faction]) === 'possible').map((faction) => ({
    heading: `How ${factionName(faction)} could win`,
    lines: describeLine(factions[faction].best.events),
  })),
];

const noAdvice = (step: Step): Section => ({
  heading: `No advice at ${step}`,
  lines: [
    'There is advice at pacifyUS, agitateVC and withdrawal, and from sabotage to redeployNVA of the final round.',
    'For what the next Coup Round would do, use fitl-coup forecast.',
  ],
});

export async function advise(file: string, { maxWork, rules, json }: AdviseOptions): Promise<void> {
  const read = await loadGame(file, rules);
  const resumed = resume(read.game);
  if (resumed.refused) return tellRefusal(resumed, read);

  const { snapshot } = resumed;
  const step = stepOf(snapshot);
  const most = mostPoints(snapshot);
  const solved = outlookWithin(snapshot, maxWork);
  if (json) return printJson({ step, mostPoints: most, outlook: solved });

  const actor = actorOf(snapshot);
  const sections = [
    ...(most ? [pointsSection(actor, most)] : []),
    ...(solved ? outlookSections(actor, solved) : []),
  ];
  printSections(read.game.position.rules, sections.length ? sections : [noAdvice(step)]);
}
