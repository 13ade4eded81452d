import { describeForecast, forecast } from '../advice/index.js';
import { cardName, isCoupCard } from '../board/cards.js';
import type { Position } from '../board/position.js';
import { reportOf, type Report } from '../host/replay.js';
import { applyChanges } from '../host/changes.js';
import { PLAY_ON } from './narrate.js';
import { playFile, tellRefusal, type PlayFlags } from './play-file.js';
import { print, printJson, printSections, tell } from './terminal.js';

export interface ForecastFlags extends PlayFlags {
  card?: number;
  maxWork: number;
  json?: boolean;
}

/** The table as it stood when the Coup card, or the borrowed phase, that is being played began. */
function tableBefore(start: Position, { trace }: Report): Position {
  const dealt = trace.findLastIndex(({ type }) => type === 'cardPlayed' || type === 'tableEdited');
  const begun = trace.findLastIndex(({ type }) => type === 'phaseBorrowed');
  const earlier = trace.slice(0, Math.max(dealt + 1, begun));
  return applyChanges(
    start,
    earlier.flatMap(({ changes }) => changes),
  );
}

export async function printForecast(
  file: string,
  { card, maxWork, json, ...flags }: ForecastFlags,
): Promise<void> {
  const played = await playFile(file, flags);
  if (played.refused) return tellRefusal(played, played.loaded);

  const { position, events } = played.loaded.game;
  const report = reportOf(played);
  const { played: onTable, underWay } = report.position.cards;
  const hasBegun = isCoupCard(onTable) || underWay;
  if (hasBegun && events.length + played.suggested.length)
    tell(
      `The game has reached ${cardName(onTable as number)}, so this is the table as that card began to act.`,
    );
  const table = hasBegun ? tableBefore(position, report) : report.position;

  const answer = forecast(table, { card, maxWork, play: true });
  if (json) return printJson(answer);
  printSections(table.rules, describeForecast(answer));
  if (answer.result) print(`\n${PLAY_ON}`);
}
