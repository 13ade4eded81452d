import type { ReactNode } from 'react';
import type { Place, PositionInput } from '../index.js';
import { sceneOf, type Marks } from './map/scene.js';
import { Icon, markersAt, pieceTokensAt } from './map/tokens.js';
import { describeInScene } from './map/describe-place.js';

/** The markers and pieces of one space or box, in a line of text. */
export function Contents({
  position,
  place,
  ...marks
}: { position: PositionInput; place: Place } & Marks): ReactNode {
  const scene = sceneOf(position, marks);
  return (
    <span className="fitl-ui fitl-contents" role="img" aria-label={describeInScene(scene, place)}>
      {[...markersAt(scene, place), ...pieceTokensAt(scene, place)].map((token) => (
        <Icon key={token.key}>{token}</Icon>
      ))}
    </span>
  );
}
