'use client';

import { useMemo, type ReactNode } from 'react';
import {
  viewOf,
  type CoupEvent,
  type GameSnapshot,
  type Place,
  type Seat,
  type TraceEntry,
} from '../index.js';
import { TableFrame, type TableFrameProps } from './TableFrame.js';
import { News, useNews } from './turn/News.js';
import { offerOf } from './turn/offer.js';
import { Turn } from './turn/Turn.js';
import { useChoice } from './turn/useChoice.js';

/** The props of `CoupTable`. */
export interface CoupTableProps extends Pick<TableFrameProps, 'route' | 'notes'> {
  /** A snapshot of any of the three machines. */
  snapshot: GameSnapshot;
  /** Called with a legal move. The table changes only when it is given the next snapshot. */
  onMove: (event: CoupEvent) => void;
  /** The seats that this screen plays, among the factions and `host`. By default, all. */
  seats?: readonly Seat[];
  /** The length of the trace before what is to be shown as new. By default, that of the snapshot before. */
  since?: number;
  /** Called with the move that the player is looking at, legal or not, as for the live chart's `showMove`. */
  onWeigh?: (event: CoupEvent | undefined) => void;
  /** Where a map that is too small to be read whole goes, until something is picked. */
  focus?: readonly Place[];
  /** Takes the keyboard's focus when it first appears. */
  autoFocus?: boolean;
  /** Your own bars, beside the turn. */
  children?: ReactNode;
}

/** Control and Available follow from the table, so they are not among an entry's changes. */
function otherPlacesOf(entry: TraceEntry): Place[] {
  if (entry.type === 'controlChanged') return [entry.space];
  if (entry.type === 'desertion') return ['available'];
  return entry.type === 'move' ? [entry.from, entry.to] : [];
}

/** The map, the scores, the turn and what has just changed. It holds no game. */
export function CoupTable({
  snapshot,
  seats,
  since,
  route,
  notes,
  focus,
  children,
  ...turn
}: CoupTableProps): ReactNode {
  const { acts, position, control, mustMove } = viewOf(snapshot);
  const isOwnTurn = !!acts && (!seats || seats.includes(acts));
  const news = useNews(snapshot, since);
  const [choice, choose] = useChoice(snapshot);
  const offer = useMemo(() => offerOf(snapshot, choice, isOwnTurn), [snapshot, choice, isOwnTurn]);
  return (
    <TableFrame
      {...{ position, control, mustMove, route, notes }}
      focus={choice.place ? undefined : focus}
      lit={offer.lit}
      picked={[choice.place, choice.to].filter((place) => !!place)}
      changes={news.flatMap(({ changes }) => changes)}
      changed={news.flatMap(otherPlacesOf)}
      onPick={(place) => choose(offer.after(place))}
      onEscape={() => choose({})}
    >
      <Turn {...turn} {...{ snapshot, news, choice, offer }} onChoose={choose} />
      <div className="fitl-aside">
        {children}
        <News news={news} />
      </div>
    </TableFrame>
  );
}
