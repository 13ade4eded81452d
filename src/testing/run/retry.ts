import { legalEvents } from '../../host/legal-events.js';
import { gameOf, stepOf } from '../../host/step.js';
import { whyNot } from '../../host/why-not.js';
import { endsStep } from '../../state/events.js';
import { playWhatIsLegal, type Playthrough } from '../games/playthrough.js';
import { circumstancesAt, type Holding } from '../games/circumstances/index.js';
import { probed, probesAt, sifted, type Probed, type Scope } from '../games/probes.js';
import { firstRuled } from '../games/rulings.js';
import { fitTo } from '../games/until.js';
import type { Path } from '../games/walks/paths.js';
import { sightingsOf, type Sighting } from '../report/symptoms.js';
import type { Adapter } from './adapter.js';
import { run, type Settings } from './runner.js';

/** As much of any playthrough as these options let the adapter play. */
export function withinReach(moments: Playthrough, options: Settings): Playthrough {
  const ruled = options.rulings === false ? firstRuled(moments) : -1;
  return fitTo(options)(ruled < 0 ? moments : moments.slice(0, ruled));
}

/** The playthrough with the moves to ask about, if the adapter can be asked. */
export function withProbes<Subject>(
  moments: Playthrough,
  scope: Scope,
  adapter: Adapter<Subject>,
  options: Settings,
): Probed[] {
  if (!adapter.accepts) return moments.map((moment) => ({ ...moment, accepts: [], refuses: [] }));
  const asked = probed(moments, ({ snapshot }) => probesAt(snapshot, scope));
  return options.rulings === false ? sifted(asked, false) : asked;
}

/** Plays another playthrough, and gives the sighting there of the same fault, if it shows. */
export type Retry = (moments: Playthrough, earlier: Sighting) => Promise<Sighting | undefined>;

export const retryWith =
  <Subject>(adapter: Adapter<Subject>, options: Settings): Retry =>
  async (moments, { key, manner, event, name, rule }) => {
    // One legal move tells whether the engine is at the step.
    const scope: Scope = (snapshot) =>
      event ? [event] : key.startsWith('skips') ? legalEvents(snapshot).slice(0, 2) : [];
    const asked = withProbes(withinReach(moments, options), scope, adapter, options);
    const sightings = asked.length
      ? sightingsOf(await run(adapter, asked, options), { name, rule, moments: asked })
      : [];
    return sightings.find((one) => one.key === key && one.manner === manner);
  };

/** Whether a fault shows again when its game is played just as before. If not, no smaller game can tell what it needs. */
export async function repeats<Subject>(
  adapter: Adapter<Subject>,
  { key, moments }: Sighting,
  options: Settings,
): Promise<boolean> {
  const sightings = sightingsOf(await run(adapter, moments, options), { moments });
  return sightings.flatMap((one) => [one, ...(one.causes ?? [])]).some((one) => one.key === key);
}

const passesIn = ({ events }: Path): number => events.filter(endsStep).length;

/** The circumstances without which a fault does not show. One whose loss also takes away the faulty moment proves nothing. */
export async function needsOf(sighting: Sighting, retry: Retry): Promise<Holding[]> {
  const {
    point: { snapshot },
    event,
    rule,
  } = sighting;
  const needs: Holding[] = [];
  let game = gameOf(snapshot);
  const last = game.events.at(-1);
  // If it does not show with nothing taken away, every circumstance would seem to be needed.
  if (!(await retry(playWhatIsLegal(game, snapshot), sighting))) return [];
  for (const need of circumstancesAt(snapshot)) {
    if ((need.rule && need.rule >= rule) || (need.move && need.move === (event ?? last)?.type)) continue;
    const moments = playWhatIsLegal(need.without(game), snapshot);
    const end = moments.at(-1);
    if (!end || end.send?.type !== last?.type || passesIn(gameOf(end.snapshot)) !== passesIn(game)) continue;
    if (stepOf(end.snapshot) !== stepOf(snapshot)) continue;
    if (event && whyNot(end.snapshot, event)?.code !== whyNot(snapshot, event)?.code) continue;
    if (await retry(moments, sighting)) game = gameOf(end.snapshot);
    else needs.push(need);
  }
  return needs;
}
