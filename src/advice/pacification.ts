import { CITIES_AND_PROVINCES, type SpaceId } from '../board/spaces.js';
import type { GameSnapshot } from '../machines/index.js';
import { arvnSpacesLeft, pacificationSpacesLeft } from '../state/allowances.js';
import type { CoupEvent } from '../state/events.js';
import { coursesIn, gainOf, stepsAffordable, type Course } from './courses.js';
import { bestCommitments, type Opening } from './duel.js';
import { bestPlans, type Plan } from './knapsack.js';
import { isPast, passedTo, passOf } from './play.js';
import { agree, PLAYED, type Ending, type Stage } from './stage.js';
import { remembered, type Spend } from './work.js';

/** The steps of each faction in one space. */
type Steps = Record<'us' | 'arvn', CoupEvent[]>;

/** US, then ARVN, with the scores of US and VC at stake. */
export function pacification(start: GameSnapshot, spend: Spend): Stage {
  if (isPast(start, 'pacifyARVN')) return () => [[PLAYED]];
  const usActs = !isPast(start, 'pacifyUS');
  const spacesLeft = pacificationSpacesLeft(start.context);
  const spacesUsed = ({ end }: Course): number => spacesLeft - pacificationSpacesLeft(end.context);

  function openingsIn(space: SpaceId): Opening<Steps>[] {
    return (usActs ? coursesIn(start, space) : [{ space, events: [], end: start }]).map((us) => ({
      uses: [us.events.length, spacesUsed(us)],
      replies: coursesIn(passedTo(us.end, 'pacifyARVN'), space).map((arvn) => ({
        uses: [
          us.events.length + arvn.events.length,
          spacesUsed(arvn),
          arvn.end.context.tally.arvn.length - start.context.tally.arvn.length,
        ],
        points: [gainOf(start, arvn, 'us'), gainOf(start, arvn, 'vc')],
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

  const actors = usActs ? (['us', 'arvn'] as const) : (['arvn'] as const);
  const toEnding = ({ points: [us, vc], moves }: Plan<Steps>): Ending => ({
    gain: { us, vc },
    events: () => actors.flatMap((actor) => [...moves.flatMap((steps) => steps[actor]), passOf(actor)]),
  });

  return remembered((first, second) =>
    (agree(first, second)
      ? [bestPlans(together, [...limits, ...replyLimits], second, spend)]
      : bestCommitments({ spaces, limits, replyLimits }, second, spend)
    ).map((plans) => plans.map(toEnding)),
  );
}
