import {
  cardName,
  describeLimits,
  factionName,
  MOVED_PIECE,
  PHASES,
  PIECES,
  placeName,
  whyNot,
  type CoupEvent,
  type CoupSnapshot,
  type GameResult,
  type Place,
  type View,
} from 'fitl-coup';
import { useEffect, useRef, type ReactNode } from 'react';
import { describePlace } from '../board/words';
import { verbOf } from '../game/describe';
import { pick, type Choice, type Offer } from './choice';
import { Options } from './Options';
import { RevealCard } from './RevealCard';

interface Props {
  view: View;
  snapshot: CoupSnapshot;
  choice: Choice;
  offer: Offer;
  autoPass: boolean;
  onChoose: (choice: Choice) => void;
  onPlay: (event: CoupEvent) => void;
  onWeigh: (event: CoupEvent) => void;
  onAutoPass: (autoPass: boolean) => void;
  onEdit: () => void;
}

const PROMPTS = {
  space: 'Pick a lit space.',
  origin: 'Pick a lit origin.',
  destination: 'Pick a lit destination.',
};

function titleOf({ acts, result }: View): string {
  if (result)
    return `Game over: ${result.winners.map(factionName).join(' and ')} ${result.winners.length > 1 ? 'win' : 'wins'}`;
  return !acts || acts === 'host' ? 'Between rounds' : `${factionName(acts)} to act`;
}

function Ranking({ result }: { result: GameResult }): ReactNode {
  return (
    <>
      <p>{result.reason === 'finalCoup' ? 'After the final Coup:' : 'At the victory check:'}</p>
      <ol className="ranking" aria-label="Ranking">
        {result.ranking.map((faction) => (
          <li key={faction}>{factionName(faction)}</li>
        ))}
      </ol>
    </>
  );
}

function Picked({ view, choice, offer }: Pick<Props, 'view' | 'choice' | 'offer'>): ReactNode {
  const { from, wants, lit } = offer;
  if (from) {
    return (
      <p>
        <strong>{placeName(from)}</strong> →{' '}
        {choice.to ? <strong>{placeName(choice.to)}</strong> : PROMPTS.destination}
      </p>
    );
  }
  if (!choice.place)
    return wants && <p className="muted">{lit.size ? PROMPTS[wants] : 'No space is open.'}</p>;
  return (
    <p>
      <strong>{placeName(choice.place)}</strong>{' '}
      <small className="muted">{describePlace(view, choice.place)}</small>
    </p>
  );
}

export function TurnPanel(props: Props): ReactNode {
  const { view, snapshot, choice, offer, autoPass, onChoose, onPlay, onWeigh } = props;
  const { step, acts, result } = view;
  const heading = useRef<HTMLHeadingElement>(null);
  const picked = useRef<HTMLDivElement>(null);

  // For the keyboard: a finished pick leads to its buttons, and a button that has gone leads back to the top.
  useEffect(() => {
    picked.current
      ?.querySelector<HTMLElement>('.option[aria-disabled=false]')
      ?.focus({ preventScroll: true });
  }, [choice]);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [view, choice]);

  const ending = (acts === 'host' ? { type: 'endCard' } : { type: 'coupPass', faction: acts }) as CoupEvent;
  const endingRefusal = whyNot(snapshot, ending);
  const isOffered = !['wrongStep', 'gameOver'].includes(endingRefusal?.code ?? '');
  const box = (place: Place): ReactNode => (
    <button
      className={offer.lit.has(place) ? 'box lit' : 'box'}
      aria-pressed={[choice.place, choice.to].includes(place)}
      onClick={() => onChoose(pick(choice, offer, place))}
    >
      {placeName(place)}
    </button>
  );

  return (
    <section className={`panel turn ${acts ?? ''}`} aria-label="Turn" data-step={step}>
      <div className="asked">
        <p className="eyebrow">
          {PHASES[view.phase]} · rule {view.rule}
        </p>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {titleOf(view)}
        </h2>
        {result ? <Ranking result={result} /> : <p>{view.question}</p>}
        <ul className="chips">
          {[
            ...(view.borrowedBy ? [cardName(view.borrowedBy)] : []),
            ...describeLimits(view),
            ...(view.monsoon ? ['Monsoon'] : []),
            ...(view.controlIsFrozen ? ['Control is frozen'] : []),
          ].map((chip) => (
            <li key={chip}>{chip}</li>
          ))}
        </ul>
      </div>

      <div className="picked" ref={picked}>
        {offer.types.length > 1 && (
          <div className="buttons small">
            {offer.types.map((type) => (
              <button key={type} aria-pressed={type === offer.type} onClick={() => onChoose({ type })}>
                {PIECES[MOVED_PIECE[type]].name}
              </button>
            ))}
            {box('available')}
          </div>
        )}
        <div className="buttons">
          {view.legal
            .filter(({ type }) => type === 'borrowPhase')
            .map((event) => (
              <button key={verbOf(event)} onClick={() => onPlay(event)}>
                {verbOf(event)}
              </button>
            ))}
        </div>
        <RevealCard view={view} snapshot={snapshot} onPlay={onPlay} />
        <div className="pick">
          <Picked view={view} choice={choice} offer={offer} />
          {(choice.place ?? choice.to) && (
            <button aria-label="Clear the pick" onClick={() => onChoose({ type: choice.type })}>
              ×
            </button>
          )}
        </div>
        <Options events={offer.events} snapshot={snapshot} onPlay={onPlay} onWeigh={onWeigh} />
      </div>

      <div className="ending">
        {isOffered && <Options events={[ending]} snapshot={snapshot} onPlay={onPlay} onWeigh={onWeigh} />}
        <div className="buttons small">
          {step === 'eventCard' && (
            <button onClick={props.onEdit}>{verbOf({ type: 'updateBoard', board: {} })}</button>
          )}
          <label>
            <input
              type="checkbox"
              checked={autoPass}
              onChange={({ target }) => props.onAutoPass(target.checked)}
            />{' '}
            Pass when nothing else is legal
          </label>
        </div>
      </div>
    </section>
  );
}
