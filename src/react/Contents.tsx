import type { ReactNode } from 'react';
import type { Place, PositionInput } from '../index.js';
import { mapStateOf, type Marks } from './map/map-state.js';
import { Icon, markersAt, pieceTokensAt } from './map/tokens.js';
import { describePlace } from './map/describe-place.js';

/** The markers and pieces of one space or box, in a line of text. */
export function Contents({
  position,
  place,
  ...marks
}: { position: PositionInput; place: Place } & Marks): ReactNode {
  const mapState = mapStateOf(position, marks);
  return (
    <span className="fitl-ui fitl-contents" role="img" aria-label={describePlace(mapState, place)}>
      {[...markersAt(mapState, place), ...pieceTokensAt(mapState, place)].map((token) => (
        <Icon key={token.key}>{token}</Icon>
      ))}
    </span>
  );
}
