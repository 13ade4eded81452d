import { describeForecast, forecast } from '../advice/index.js';
import { cardName, isCoupCard } from '../board/cards.js';
import type { Position } from '../board/position.js';
import type { Preset } from '../board/rule-sets.js';
import { reportOf, resume, type Report } from '../host/replay.js';
import { applyChanges } from '../host/table.js';
import { loadGame } from './disk.js';
import { tellRefusal } from './run.js';
import { printJson, printSections, tell } from './terminal.js';

export interface ForecastOptions {
  card?: number;
  rules?: Preset;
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

export async function printForecast(file: string, { card, rules, json }: ForecastOptions): Promise<void> {
  const read = await loadGame(file, rules);
  const resumed = resume(read.game);
  if (resumed.refused) return tellRefusal(resumed, read);

  const report = reportOf(resumed);
  const { played } = report.position.cards;
  const hasBegun = isCoupCard(played);
  if (hasBegun && read.game.events.length)
    tell(`The game has reached ${cardName(played as number)}, so this is the table as that card began.`);
  const table = hasBegun ? tableBeforeCard(read.game.position, report) : report.position;

  const answer = forecast(table, { card });
  if (json) printJson(answer);
  else printSections(table.rules, describeForecast(answer));
}
