import { useEffect, useState, type ReactNode } from 'react';
import {
  describeEvent,
  MOVED_PIECE,
  previewOf,
  traceLength,
  whyNot,
  type CoupEvent,
  type GameSnapshot,
  type Piece,
  type PieceCounts,
} from '../../index.js';
import { Icon, PieceToken } from '../map/tokens.js';
import { TapButton } from '../TapButton.js';
import { nearestFirst } from './offer.js';

interface Props {
  snapshot: GameSnapshot;
  onMove: (event: CoupEvent) => void;
  onWeigh?: (event: CoupEvent | undefined) => void;
}

function piecesOf(event: CoupEvent): PieceCounts | undefined {
  if ('to' in event) return { [MOVED_PIECE[event.type]]: 'count' in event ? event.count : 1 };
  return event.type === 'coupDesert' ? { arvnTroops: event.troops, arvnPolice: event.police } : undefined;
}

/** A move of pieces shows them, so that even forty such buttons take little room. */
export function Move({ snapshot, event, onMove, onWeigh }: Props & { event: CoupEvent }): ReactNode {
  const pieces = piecesOf(event);
  const preview = previewOf(snapshot, event);
  const words = event.type === 'borrowPhase' && preview ? preview.text.slice(0, -1) : describeEvent(event);
  return (
    <TapButton
      className={pieces ? 'fitl-move fitl-pieces' : 'fitl-move'}
      aria-label={pieces && words}
      onTap={preview && (() => onMove(event))}
      // The same button then ends the next card, so a second press would skip that one.
      waitsAfterKey={event.type === 'endCard'}
      onFocus={() => onWeigh?.(event)}
      onPointerEnter={() => onWeigh?.(event)}
    >
      {pieces
        ? Object.entries(pieces).map(([piece, count]) => (
            <Icon key={piece}>
              <PieceToken piece={piece as Piece} count={count} />
            </Icon>
          ))
        : words}
    </TapButton>
  );
}

/** What a move would do, or why it is refused. */
export function MoveVerdict({ snapshot, event }: { snapshot: GameSnapshot; event: CoupEvent }): ReactNode {
  const refusal = whyNot(snapshot, event);
  return (
    <p role="status" className={refusal ? 'fitl-verdict fitl-refusal' : 'fitl-verdict'}>
      {refusal ? (
        `${refusal.message} [${refusal.rule}]`
      ) : (
        <>
          <b>If played:</b> {previewOf(snapshot, event)?.text}
        </>
      )}
    </p>
  );
}

/** A button for each move of a pick, and the verdict on the one that is looked at: at first, the first legal one. */
export function Moves({
  snapshot,
  events,
  onMove,
  onWeigh,
}: Props & { events: readonly CoupEvent[] }): ReactNode {
  // A look lasts until the next move. An equal snapshot has new events, so none is held.
  const moment = traceLength(snapshot);
  const [look, setLook] = useState<{ moment: number; index: number }>();
  const weighed =
    events.find((_, index) => look?.moment === moment && look.index === index) ??
    events.find((event) => !whyNot(snapshot, event)) ??
    nearestFirst(snapshot, events)[0];
  useEffect(() => void onWeigh?.(weighed), [onWeigh, weighed]);
  return (
    weighed && (
      <>
        <div className="fitl-moves">
          {piecesOf(weighed) && (
            <b aria-hidden="true">{weighed.type === 'coupDesert' ? 'Deserters' : 'Move'}</b>
          )}
          {events.map((event, index) => (
            <Move
              key={index}
              snapshot={snapshot}
              event={event}
              onMove={onMove}
              onWeigh={() => setLook({ moment, index })}
            />
          ))}
        </div>
        <MoveVerdict snapshot={snapshot} event={weighed} />
      </>
    )
  );
}
