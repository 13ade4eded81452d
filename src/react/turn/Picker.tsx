import type { ReactNode } from 'react';
import { placeName, SPACES, type Place, type SpaceId, type View } from '../../index.js';
import { classes } from '../classes.js';
import { Contents } from '../Contents.js';
import { TapButton } from '../TapButton.js';
import type { Choice, Offer } from './offer.js';

interface Props {
  view: View;
  choice: Choice;
  offer: Offer;
  onChoose: (choice: Choice) => void;
}

const PROMPTS = { targetSpace: 'Pick a space', from: 'Pick an origin', to: 'Pick a destination' };

/** The places that lead to a legal move. They are lit on the map too, where a small screen shows only some. */
export function Places({ view: { step, mustMove = [] }, choice, offer, onChoose }: Props): ReactNode {
  const { pick, lit } = offer;
  if (!pick || (pick === 'to' ? choice.to : choice.place)) return null;
  if (lit.length === 0) return <p className="fitl-muted">No space is open.</p>;
  const isUrgent = (place: Place): boolean => pick === 'from' && mustMove.some((space) => space === place);
  const leads = (place: Place): number => Number(isUrgent(place) || place === 'available');
  return (
    <div className="fitl-places" role="group" aria-label={PROMPTS[pick]}>
      {lit
        .toSorted((a, b) => leads(b) - leads(a))
        .map((place) => (
          <TapButton
            key={place}
            className={classes({ must: isUrgent(place) })}
            data-place={place}
            onTap={() => onChoose(offer.after(place))}
          >
            {placeName(place)}
            {step === 'sabotage' && <small> Econ {SPACES[place as SpaceId].econ}</small>}
          </TapButton>
        ))}
    </div>
  );
}

/** What is picked so far. */
export function Picks({
  view: { position, control },
  choice: { place, to },
  offer,
  onChoose,
}: Props): ReactNode {
  const origin = offer.from ?? place;
  if (!origin) return null;
  return (
    <div className="fitl-picks">
      <p>
        <b>{placeName(origin)}</b>{' '}
        {offer.from ? (
          <>→ {to ? <b>{placeName(to)}</b> : `${PROMPTS.to}.`}</>
        ) : (
          <Contents position={position} control={control} place={origin} />
        )}
        {to && offer.events.length === 0 && <span className="fitl-refusal"> No move ends there.</span>}
      </p>
      {(place ?? to) && (
        <button type="button" aria-label="Clear the pick" onClick={() => onChoose({})}>
          ×
        </button>
      )}
    </div>
  );
}
