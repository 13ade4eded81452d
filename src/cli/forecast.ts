import { describeForecast, forecast } from '../advice/index.js';
import { cardName, isCoupCard } from '../board/cards.js';
import type { Position } from '../board/position.js';
import { reportOf, type Report } from '../host/replay.js';
import { applyChanges } from '../host/table.js';
import { PLAY_ON } from './narrate.js';
import { playFile, tellRefusal, type PlayFlags } from './play.js';
import { print, printJson, printSections, tell } from './terminal.js';

export interface ForecastFlags extends PlayFlags {
  card?: number;
  maxWork: number;
  json?: boolean;
}

/** The table as it stood when the card in play began. */
function tableBeforeCard(start: Position, { trace }: Report): Position {
  const earlier = trace.slice(
    0,
    trace.findLastIndex(({ type }) => type === 'cardPlayed' || type === 'tableEdited') + 1,
  );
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
  const onTable = report.position.cards.played;
  const hasBegun = isCoupCard(onTable);
  if (hasBegun && events.length + played.suggested.length)
    tell(`The game has reached ${cardName(onTable as number)}, so this is the table as that card began.`);
  const table = hasBegun ? tableBeforeCard(position, report) : report.position;

  const answer = forecast(table, { card, maxWork, play: true });
  if (json) return printJson(answer);
  printSections(table.rules, describeForecast(answer));
  if (answer.result) print(`\n${PLAY_ON}`);
}
