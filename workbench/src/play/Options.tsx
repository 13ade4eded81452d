import {
  describeEvent,
  MOVED_PIECE,
  previewOf,
  whyNot,
  type CoupEvent,
  type Piece,
  type PieceCounts,
} from 'fitl-coup';
import type { ReactNode } from 'react';
import { Icon, PieceToken } from '../map/tokens';
import { snapshotOf } from '../page/context';
import { usePage } from '../page/usePage';
import { describeRefusal } from '../words/moves';
import { PlayButton } from './PlayButton';

function piecesOf(event: CoupEvent): PieceCounts | undefined {
  if ('to' in event) return { [MOVED_PIECE[event.type]]: 'count' in event ? event.count : 1 };
  return event.type === 'coupDesert' ? { arvnTroops: event.troops, arvnPolice: event.police } : undefined;
}

/** An event that takes pieces shows them, so that even forty such buttons fit on a phone. */
function Face({ event }: { event: CoupEvent }): ReactNode {
  const pieces = piecesOf(event);
  if (!pieces) return describeEvent(event);
  return Object.entries(pieces).map(([piece, count]) => (
    <Icon key={piece}>
      <PieceToken piece={piece as Piece} count={count} />
    </Icon>
  ));
}

interface Props {
  events: readonly CoupEvent[];
  onWeigh: (event: CoupEvent) => void;
  children?: ReactNode;
}

/** A button for each event. A refused one can still take the focus, and says why it is refused. */
export function Options({ events, onWeigh, children }: Props): ReactNode {
  const snapshot = snapshotOf(usePage());
  const options = events.map((event) => ({ event, refusal: whyNot(snapshot, event) }));
  const reasons = new Set(
    options.flatMap(({ refusal }) => (refusal ? describeRefusal(refusal, snapshot) : [])),
  );
  return (
    <>
      <div className="buttons options">
        {children}
        {events[0] && piecesOf(events[0]) && <b aria-hidden="true">Move</b>}
        {options.map(({ event, refusal }, index) => (
          <PlayButton
            key={index}
            className={piecesOf(event) ? 'pieces' : 'verb'}
            sends={refusal ? undefined : { type: 'play', events: [event] }}
            aria-label={describeEvent(event)}
            title={previewOf(snapshot, event)?.text}
            onFocus={() => onWeigh(event)}
            onPointerEnter={() => onWeigh(event)}
          >
            <Face event={event} />
          </PlayButton>
        ))}
      </div>
      <div role="status" className={options.every(({ refusal }) => refusal) ? 'refusal' : 'muted'}>
        {[...reasons].map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </div>
    </>
  );
}
