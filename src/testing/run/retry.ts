import { legalEvents } from '../../host/legal-events.js';
import { gameOf, stepOf } from '../../host/step.js';
import { whyNot } from '../../host/why-not.js';
import { endsStep } from '../../state/events.js';
import { playWhatIsLegal, type Playthrough } from '../games/playthrough.js';
import { circumstancesAt, type FoundCircumstance } from '../games/circumstances/index.js';
import { withinPhase } from '../games/one-phase.js';
import { probed, probesAt, withProbesByRuling, type Probed, type Scope } from '../games/probes.js';
import { firstOnARuling } from '../games/rulings.js';
import { fitTo } from '../games/until.js';
import type { Path } from '../games/walks/paths.js';
import { failuresOf, type Failure } from '../report/symptoms.js';
import type { Adapter } from './adapter.js';
import { run, type Settings } from './runner.js';

/** As much of a game as `until` and `rulings` let the adapter play. */
export function fittedToAdapter(moments: Playthrough, options: Settings): Playthrough {
  const ruled = options.rulings === false ? firstOnARuling(moments) : -1;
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
  return options.rulings === false ? withProbesByRuling(asked, false) : asked;
}

/** Plays another game, and gives its failure if that is the same fault as the earlier one. */
export type Retry = (moments: Playthrough, earlier: Failure) => Promise<Failure | undefined>;

export const retryWith =
  <Subject>(adapter: Adapter<Subject>, options: Settings): Retry =>
  async (moments, { key, errorKind, event, name, rule }) => {
    // One legal move tells whether the engine is at the step.
    const scope: Scope = (snapshot) =>
      event ? [event] : key.startsWith('skips') ? legalEvents(snapshot).slice(0, 2) : [];
    const whole = withProbes(fittedToAdapter(moments, options), scope, adapter, options);
    const asked = withinPhase(whole, options.phase);
    const failures = asked.length
      ? failuresOf(await run(adapter, asked, options), { name, rule, moments: asked })
      : [];
    return failures.find((one) => one.key === key && one.errorKind === errorKind);
  };

/** Whether a fault shows again when its game is played just as before. If not, no smaller game can tell what it needs. */
export async function repeats<Subject>(
  adapter: Adapter<Subject>,
  { key, moments }: Failure,
  options: Settings,
): Promise<boolean> {
  const failures = failuresOf(await run(adapter, moments, options), { moments });
  return failures.flatMap((one) => [one, ...(one.causes ?? [])]).some((one) => one.key === key);
}

const passesIn = ({ events }: Path): number => events.filter(endsStep).length;

/**
 * The circumstances that a fault needs. Each is taken out of the game in turn, and is needed if the fault then goes.
 * That proves nothing if the game no longer comes to the same moment, so such a circumstance is passed over.
 */
export async function needsOf(failure: Failure, retry: Retry): Promise<FoundCircumstance[]> {
  const {
    point: { snapshot },
    event,
    rule,
  } = failure;
  let game = gameOf(snapshot);
  // If it does not show with nothing taken away, every circumstance would seem to be needed.
  if (!(await retry(playWhatIsLegal(game, snapshot), failure))) return [];

  // The other circumstances are those of the last card, and can be taken out only once the earlier cards have been.
  const circumstances = circumstancesAt(snapshot);
  const earlier = circumstances.filter((one) => one.earlier);
  if (earlier[0]) {
    game = earlier[0].without(game);
    if (!(await retry(playWhatIsLegal(game, snapshot), failure))) return earlier;
  }

  const needs: FoundCircumstance[] = [];
  const last = game.events.at(-1);
  for (const need of circumstances.filter((one) => !one.earlier)) {
    if ((need.rule && need.rule >= rule) || (need.move && need.move === (event ?? last)?.type)) continue;
    const moments = playWhatIsLegal(need.without(game), snapshot);
    const end = moments.at(-1);
    if (!end || end.send?.type !== last?.type || passesIn(gameOf(end.snapshot)) !== passesIn(game)) continue;
    if (stepOf(end.snapshot) !== stepOf(snapshot)) continue;
    if (event && whyNot(end.snapshot, event)?.code !== whyNot(snapshot, event)?.code) continue;
    if (await retry(moments, failure)) game = gameOf(end.snapshot);
    else needs.push(need);
  }
  return needs;
}
