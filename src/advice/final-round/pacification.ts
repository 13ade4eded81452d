import { CITIES_AND_PROVINCES, type SpaceId } from '../../board/spaces.js';
import type { GameSnapshot } from '../../machines/index.js';
import { arvnSpacesLeft, pacificationSpacesLeft } from '../../state/allowances.js';
import { passAt, type CoupEvent } from '../../state/events.js';
import { linesIn, shiftOf, stepsAffordable, type SpaceLine } from '../space-lines.js';
import { bestCommitments, type Opening } from '../search/duel.js';
import { bestPlans, type Plan } from '../search/knapsack.js';
import { isPast, passedTo } from '../passes.js';
import { agree, PLAYED, type Ending, type Stage } from './stage.js';
import { remembered, type WorkMeter } from '../search/work.js';

// Given: the final round, at or before Pacification.
// Finds: what US and then ARVN can do to the scores of US and VC, as allies or as rivals.
// Exact because the machine gives every line of the two in each space, and spaces share only Resources and the
// limits on spaces, which the knapsack or the duel carries.

/** The steps of each faction in one space. */
type Steps = Record<'us' | 'arvn', CoupEvent[]>;

/** US, then ARVN, with the scores of US and VC at stake. */
export function pacification(start: GameSnapshot, spend: WorkMeter): Stage {
  if (isPast(start, 'pacifyARVN')) return () => [[PLAYED]];
  const usActs = !isPast(start, 'pacifyUS');
  const spacesLeft = pacificationSpacesLeft(start.context);
  const spacesUsed = ({ end }: SpaceLine): number => spacesLeft - pacificationSpacesLeft(end.context);

  function openingsIn(space: SpaceId): Opening<Steps>[] {
    return (usActs ? linesIn(start, space) : [{ space, events: [], end: start }]).map((us) => ({
      uses: [us.events.length, spacesUsed(us)],
      replies: linesIn(passedTo(us.end, 'pacifyARVN'), space).map((arvn) => ({
        uses: [
          us.events.length + arvn.events.length,
          spacesUsed(arvn),
          arvn.end.context.tally.arvn.length - start.context.tally.arvn.length,
        ],
        points: shiftOf(start, arvn),
        move: { us: us.events, arvn: arvn.events },
      })),
    }));
  }

  const spaces = CITIES_AND_PROVINCES.map(openingsIn);
  const limits = [stepsAffordable(start, 'us'), spacesLeft];
  const replyLimits = [stepsAffordable(start, 'arvn'), spacesLeft, arvnSpacesLeft(start.context)];
  const together = spaces.map((openings) =>
    openings.flatMap(({ uses, replies }) =>
      replies.map((reply) => ({ ...reply, uses: [...uses, ...reply.uses] })),
    ),
  );

  const factions = usActs ? (['us', 'arvn'] as const) : (['arvn'] as const);
  const toEnding = ({ points: [us, vc], moves }: Plan<Steps>): Ending => ({
    gain: { us, vc },
    events: () =>
      factions.flatMap((faction) => [
        ...moves.flatMap((steps) => steps[faction]),
        passAt(faction === 'us' ? 'pacifyUS' : 'pacifyARVN', faction),
      ]),
  });

  return remembered((first, second) =>
    (agree(first, second)
      ? [bestPlans(together, [...limits, ...replyLimits], second, spend)]
      : bestCommitments({ spaces, limits, replyLimits }, second, spend)
    ).map((plans) => plans.map(toEnding)),
  );
}
