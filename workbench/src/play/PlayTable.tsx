import { viewOf, type CoupEvent } from 'fitl-coup';
import { CoupTable } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { HintBar } from '../advice/HintBar';
import type { ShownHints } from '../advice/useHints';
import { verdictsOf } from '../advice/Verdicts';
import { WarningBar } from '../advice/WarningBar';
import { useExample, useIsAtExample } from '../examples/useExample';
import type { Warning } from '../game/game';
import { isBlockedAt, traceBefore } from '../game/timeline';
import { snapshotOf } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { Checklist } from './Checklist';
import { NextMoves } from './NextMoves';
import { SeatBar } from './SeatBar';
import { selfPlayingAt } from './seats';

interface Props {
  advice: ShownHints | undefined;
  warnings: readonly Warning[];
  /** The button that gives the gist of the forecast. */
  forecast: ReactNode;
  onWeigh: (event: CoupEvent | undefined) => void;
  onExplain: () => void;
}

export function PlayTable({ advice, warnings, forecast, onWeigh, onExplain }: Props): ReactNode {
  const page = usePage();
  const send = useSend();
  const { timeline, game, preferences } = page;
  const example = useExample();
  const isExample = !!example;
  const isAtExample = useIsAtExample();
  const snapshot = snapshotOf(page);
  const { acts, result, position } = viewOf(snapshot);
  const hints = preferences.hints ? advice : undefined;
  return (
    <CoupTable
      snapshot={snapshot}
      since={traceBefore(timeline, game.spot.since)}
      route={hints?.chosen?.events}
      notes={hints && verdictsOf(hints, position.cards.coupsLeft === 1)}
      focus={isAtExample ? example?.places : undefined}
      autoFocus={!isExample}
      onMove={(event) => send({ type: 'play', events: [event] })}
      onWeigh={onWeigh}
    >
      {acts === 'host' && (
        <div className="bar">
          {forecast}
          <button onClick={() => send({ type: 'edit' })}>Update the board</button>
        </div>
      )}
      {!acts && !result && (
        <div className="bar">
          <p className="muted">This game was saved as one Coup card.</p>
          <button onClick={() => send({ type: 'playOn' })}>Play on to the next card</button>
        </div>
      )}
      <WarningBar warnings={warnings} />
      <SeatBar problem={advice?.problem} />
      {hints && acts && !(page.isLive && selfPlayingAt(page)) && (
        <HintBar advice={hints} onExplain={onExplain} />
      )}
      <NextMoves />
      {/* At a refused move, the page is behind the real board, and the list would ask to take the later moves back. */}
      {!isExample && !isBlockedAt(timeline, game.spot.cursor) && <Checklist />}
    </CoupTable>
  );
}
