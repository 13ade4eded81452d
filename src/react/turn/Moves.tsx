import type { ReactNode } from 'react';
import {
  describeEvent,
  MOVED_PIECE,
  previewOf,
  whyNot,
  type CoupEvent,
  type GameSnapshot,
  type Piece,
  type PieceCounts,
} from '../../index.js';
import { Icon, PieceToken } from '../map/tokens.js';
import { TapButton } from '../TapButton.js';

interface Props {
  snapshot: GameSnapshot;
  onMove: (event: CoupEvent) => void;
  /** Called as the pointer or the focus comes to a move's button, and with nothing as it leaves. */
  onLook: (event: CoupEvent | undefined) => void;
}

function piecesOf(event: CoupEvent): PieceCounts | undefined {
  if ('to' in event) return { [MOVED_PIECE[event.type]]: 'count' in event ? event.count : 1 };
  return event.type === 'coupDesert' ? { arvnTroops: event.troops, arvnPolice: event.police } : undefined;
}

/** A move of pieces shows them, so that even forty such buttons take little room. */
export function Move({ snapshot, event, onMove, onLook }: Props & { event: CoupEvent }): ReactNode {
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
      onFocus={() => onLook(event)}
      onBlur={() => onLook(undefined)}
      onPointerEnter={() => onLook(event)}
      // A finger leaves as it lifts, and its verdict is still to be read.
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onLook(undefined)}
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

/** A button for each move of a pick, and the verdict on the one that is weighed. */
export function Moves({
  events,
  weighed,
  ...each
}: Props & { events: readonly CoupEvent[]; weighed?: CoupEvent }): ReactNode {
  return (
    weighed && (
      <>
        <div className="fitl-moves">
          {piecesOf(weighed) && (
            <b aria-hidden="true">{weighed.type === 'coupDesert' ? 'Deserters' : 'Move'}</b>
          )}
          {events.map((event, index) => (
            <Move key={index} {...each} event={event} />
          ))}
        </div>
        <MoveVerdict snapshot={each.snapshot} event={weighed} />
      </>
    )
  );
}
