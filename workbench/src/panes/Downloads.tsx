import type { Game } from 'fitl-coup';
import { writeGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
import { partsOf, type Part } from '../line/parts';
import { usePage } from '../page/usePage';

function download(game: Game, name: string): void {
  const href = URL.createObjectURL(new Blob([writeGame(game)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `${name.replace(/\.(json|ya?ml)$/, '')}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const rangeOf = ({ after, game: { events } }: Part): string =>
  events.length ? `moves ${after + 1} to ${after + events.length}` : `the table at move ${after}`;

/** The present line as a game file, or as several if one cannot hold it. */
export function Downloads(): ReactNode {
  const { run, game, name } = usePage();
  const { cursor } = game.spot;
  const parts = partsOf(run, run.moves.length);
  const isWhole =
    parts.length === 1 && parts.every(({ after, game }) => after + game.events.length === run.moves.length);
  return (
    <div className="buttons">
      {parts.map((part) => (
        <button
          key={part.after}
          onClick={() => download(part.game, isWhole ? name : `${name}, ${rangeOf(part)}`)}
        >
          {isWhole ? 'Download' : `Download ${rangeOf(part)}`}
        </button>
      ))}
      {cursor < run.moves.length && (
        <button onClick={() => download((partsOf(run, cursor).at(-1) as Part).game, name)}>
          Download up to move {cursor}
        </button>
      )}
      {parts.length > 1 && (
        <p className="muted">
          A game file can hold an edit only on an Event card, and none of the deck or the rules. So this line
          takes {parts.length} files.
        </p>
      )}
    </div>
  );
}
