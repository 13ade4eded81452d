import { adviceAt, type Advice } from '../advice/advice.js';
import { playedOn, type Suggestion } from '../advice/suggest.js';
import type { Section } from '../advice/words/forecast.js';
import { describeLine, describeMostPoints, describeWithdrawalNets } from '../advice/words/line.js';
import { sayPlayedOut, verdictLines, verdictOf } from '../advice/words/outlook.js';
import { factionName, FACTIONS, type Faction } from '../board/factions.js';
import { factionToAct } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import { eventLine, isJsonFile } from './legal-summary.js';
import { endingOf, resultLines, type Ending } from './narrate.js';
import { playFile, tellRefusal, type PlayFlags } from './play-file.js';
import { printJson, printSections, UsageError } from './terminal.js';

export interface AdviseFlags extends PlayFlags {
  maxWork: number;
  all?: boolean;
  json?: boolean;
}

/** What fits on one screen. `result` is that of following the advice to the end. */
function mainSections(
  faction: Faction,
  advice: Advice,
  result: Ending | undefined,
  asJson: boolean,
): Section[] {
  const { outlook, mostPoints, withdrawalNets } = advice;
  const { text, events } = advice.suggestion as Suggestion;
  return [
    {
      heading: 'Who can still win',
      lines: outlook && result ? [...verdictLines(outlook), sayPlayedOut(result, result.players)] : [],
    },
    {
      heading: 'The most points',
      lines: mostPoints && !outlook ? [describeMostPoints(faction, mostPoints)] : [],
    },
    {
      heading: 'What withdrawing nets, by the end of Commitment',
      lines: describeWithdrawalNets(withdrawalNets ?? []),
    },
    {
      heading: `Next moves for ${factionName(faction)}`,
      lines: [text, ...events.map((event) => eventLine(event, asJson))],
    },
  ];
}

/** What `--all` adds. */
function otherLines(actor: Faction, { mostPoints, outlook }: Advice): Section[] {
  const helped = FACTIONS.filter((faction) => outlook && verdictOf(outlook.factions[faction]) === 'possible');
  return [
    {
      heading: 'The line to the most points',
      lines: mostPoints?.gain
        ? [describeMostPoints(actor, mostPoints), ...describeLine(mostPoints.events)]
        : [],
    },
    ...helped.map((faction) => ({
      heading: `How ${factionName(faction)} could win, if all help`,
      lines: describeLine(outlook?.factions[faction].best.events ?? []),
    })),
  ];
}

function nobodyActs(snapshot: GameSnapshot, { step }: Advice): Section {
  const result = endingOf(snapshot);
  if (result) {
    const [heading, ...lines] = resultLines(result);
    return { heading, lines };
  }
  return {
    heading: `No advice at ${step}`,
    lines: ['No faction acts here. For what the next Coup Round would do, use fitl-coup forecast.'],
  };
}

export async function advise(file: string, { maxWork, all, json, ...flags }: AdviseFlags): Promise<void> {
  const played = await playFile(file, flags);
  if (played.refused) return tellRefusal(played, played.loaded);

  const { snapshot } = played;
  const { rules } = snapshot.context.board;
  const advice = adviceAt(snapshot, { maxWork });
  if (json) printJson(advice);
  else if (!advice.suggestion) printSections(rules, [nobodyActs(snapshot, advice)]);
  else {
    const faction = factionToAct(snapshot);
    const result = advice.outlook && endingOf(playedOn(snapshot, { maxWork }, advice.suggestion));
    printSections(rules, [
      ...mainSections(faction, advice, result, isJsonFile(file)),
      ...(all ? otherLines(faction, advice) : []),
    ]);
  }
  if (advice.unsolved)
    throw new UsageError(`${advice.unsolved} Play further into the round, or raise --max-work.`);
}
