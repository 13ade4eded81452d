import { cardName, changesBetween, placeName, viewOf, type Place } from 'fitl-coup';
import { cardWarnings } from 'fitl-coup/files';
import { PLACES, TableFrame, TapButton } from 'fitl-coup/react';
import { useState, type ReactNode } from 'react';
import { isChoice } from '../game/game';
import { entriesOf } from '../game/timeline';
import { snapshotOf, type Shown } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { Confirm } from '../ui/Confirm';
import type { Drafted } from './draft';
import { NewChoice } from './NewChoice';
import { Outcome } from './Outcome';
import { PlaceEditor } from './PlaceEditor';
import { TableForm } from './TableForm';

/** The editor's pages: first all that is not on the map, and then each place. */
const PAGES = [undefined, ...PLACES];

/** A correction is most often of what has just been played. */
function lastPlaces({ timeline, game }: Shown): Place[] {
  const changes = entriesOf(timeline, game.spot.cursor).flatMap((entry) => entry.changes);
  const places = PLACES.filter((one) => changes.some(({ place }) => place === one));
  return places.length ? places : ['saigon'];
}

export function Editor({
  draft: { table, position, faults, correction },
  forecast,
}: {
  draft: Drafted;
  forecast: ReactNode;
}): ReactNode {
  const page = usePage();
  const send = useSend();
  const [place, setPlace] = useState<Place>();
  const [isChoosing, setChoosing] = useState(() => isChoice(page.game.draft?.steps.at(-1) ?? {}));
  const isChoiceOpen = !!correction?.timeline.refusal;
  if (isChoosing && !isChoiceOpen) setChoosing(false);
  if (isChoosing && correction)
    return <NewChoice timeline={correction.timeline} onBack={() => setChoosing(false)} />;

  const moment = viewOf(snapshotOf(page)).borrowedBy ? 'began its phase' : 'came up';
  const remarks = [...faults, ...cardWarnings(position)];
  const turn = (by: number): void => setPlace(PAGES.at((PAGES.indexOf(place) + by) % PAGES.length));
  const discard = (): void => send({ type: 'discard' });
  return (
    <TableFrame
      position={position}
      changes={changesBetween(table, position)}
      picked={place && [place]}
      focus={place ? [place] : lastPlaces(page)}
      onPick={setPlace}
    >
      <section className="editor" aria-label="Editor">
        <div className="pager">
          <h2>Edit</h2>
          <select
            aria-label="Part of the table"
            autoFocus
            value={place ?? ''}
            onChange={({ target }) => setPlace(PAGES[target.selectedIndex])}
          >
            {PAGES.map((one) => (
              <option key={one ?? ''} value={one ?? ''}>
                {one ? placeName(one) : 'Tracks and cards'}
              </option>
            ))}
          </select>
          <button aria-label="Previous space" onClick={() => turn(-1)}>
            ‹
          </button>
          <button aria-label="Next space" onClick={() => turn(1)}>
            ›
          </button>
        </div>
        {place ? <PlaceEditor position={position} place={place} /> : <TableForm position={position} />}
        <div className="remarks fitl-scrolls" role="status" tabIndex={0}>
          {remarks.map((remark, index) => (
            <p key={index} className={index < faults.length ? 'refusal' : undefined}>
              {remark}
            </p>
          ))}
          {correction && <Outcome correction={correction} />}
        </div>
        <div className="bar">
          {page.game.draft?.steps.length ? (
            <Confirm verb="Discard" label="Discard" onConfirm={discard} />
          ) : (
            <TapButton onTap={discard}>Cancel</TapButton>
          )}
          {forecast || (
            <p>
              This is the table{' '}
              <b>
                as it stood when {cardName(table.cards.played as number)} {moment}
              </b>
              .
            </p>
          )}
          {isChoiceOpen && (
            <TapButton className={correction.isBarred ? 'main' : undefined} onTap={() => setChoosing(true)}>
              Make the choice
            </TapButton>
          )}
          {!correction?.isBarred && (
            <TapButton className="main" onTap={correction && (() => send({ type: 'apply' }))}>
              Apply
            </TapButton>
          )}
        </div>
      </section>
    </TableFrame>
  );
}
