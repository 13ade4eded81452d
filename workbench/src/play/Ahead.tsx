import type { ReactNode } from 'react';
import { reachOf } from '../line/run';
import { usePage } from '../page/usePage';
import { describeMove, movesCount } from '../words/moves';
import { PlayButton } from './PlayButton';

/** The move that the line holds next, and what to do if it is refused. */
export function Ahead(): ReactNode {
  const { run, game } = usePage();
  const { cursor } = game.spot;
  const move = run.moves[cursor];
  if (!move) return null;
  if (cursor < reachOf(run)) {
    return (
      <div className="upcoming">
        <p className="muted">
          Move {cursor + 1} of {run.moves.length}: {describeMove(move)}
        </p>
        <PlayButton sends={{ type: 'playNext' }}>Play it</PlayButton>
      </div>
    );
  }
  const later = run.moves.length - cursor - 1;
  return (
    <div className="upcoming problem" role="alert">
      <p>
        <b>Move {cursor + 1} is refused:</b> {describeMove(move)}. {run.refusal}
      </p>
      <PlayButton sends={{ type: 'dropMove' }}>
        {later ? `Skip it, keep ${movesCount(later)}` : 'Skip it'}
      </PlayButton>
    </div>
  );
}
