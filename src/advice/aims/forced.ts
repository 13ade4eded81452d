import { CITIES_AND_PROVINCES, SPACES, type SpaceId } from '../../board/spaces.js';
import { legalEvents } from '../../host/legal-events.js';
import type { GameSnapshot } from '../../machines/index.js';
import type { CoupEvent, EventOf } from '../../state/events.js';

// The steps that have no pass. Each needs no search, only a rule for its next move.

export type SabotagePick = EventOf<'coupSabotage'>;

export const econOf = ({ targetSpace }: SabotagePick): number => SPACES[targetSpace].econ;

/** The LoCs that VC may pick, most Econ first. */
export const sabotagePicks = (snapshot: GameSnapshot): SabotagePick[] =>
  (legalEvents(snapshot) as SabotagePick[]).sort((a, b) => econOf(b) - econOf(a));

export const pickSabotage = (snapshot: GameSnapshot): CoupEvent | undefined => sabotagePicks(snapshot)[0];

/** Troops desert first, but one stays, so that ARVN keeps both kinds of cube and every chance to pacify. */
export function pickDeserters(snapshot: GameSnapshot): CoupEvent | undefined {
  const { spaces } = snapshot.context.board;
  return (legalEvents(snapshot) as EventOf<'coupDesert'>[]).findLast(
    ({ targetSpace, troops }) => troops < spaces[targetSpace].arvnTroops,
  );
}

/** One Troop to each space that lacks only that for US to pacify it, most Population first, and the rest to Saigon. */
export function placeRotated(snapshot: GameSnapshot): CoupEvent {
  const { spaces, casualties } = snapshot.context.board;
  const send = (to: SpaceId, count: number): CoupEvent => ({
    type: 'coupCommitTroops',
    from: 'casualties',
    to,
    count,
  });
  const [wanting] = CITIES_AND_PROVINCES.filter((id) => {
    const { usTroops, arvnPolice, supportOpposition } = spaces[id];
    const couldGain = SPACES[id].population > 0 && supportOpposition !== 'activeSupport';
    return couldGain && arvnPolice > 0 && usTroops === 0 && snapshot.can(send(id, 1));
  }).sort((a, b) => SPACES[b].population - SPACES[a].population);
  return wanting ? send(wanting, 1) : send('saigon', casualties.usTroops);
}
