import {
  choicesOf,
  COUP_CARDS,
  placeName,
  viewOf,
  whyNot,
  type CoupEvent,
  type CoupSnapshot,
  type TraceEntry,
} from 'fitl-coup';
import { useRef, type ReactNode } from 'react';
import { Tokens } from '../map/PlaceList';
import type { Scene } from '../map/scene';
import { snapshotOf } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { CardPicker } from '../ui/CardPicker';
import { Ahead } from './Ahead';
import { Asked } from './Asked';
import { Checklist } from './Checklist';
import type { Offer } from './offer';
import { Options } from './Options';
import { useIsSettling } from './PlayButton';
import { useFocus } from './useFocus';

interface Props {
  scene: Scene;
  offer: Offer;
  news: readonly TraceEntry[];
  onWeigh: (event: CoupEvent) => void;
  /** What stands over the checklist. */
  children?: ReactNode;
}

function Picked({ scene, offer: { from, pick, lit, events } }: Pick<Props, 'scene' | 'offer'>): ReactNode {
  const { place, to } = usePage().choice;
  const send = useSend();
  const origin = from ?? place;
  if (!origin)
    return (
      pick && (
        <p className="prompt">
          {lit.size ? `Pick a lit ${pick === 'from' ? 'origin' : 'space'}.` : 'No space is open.'}
        </p>
      )
    );
  return (
    <div className="prompt">
      <p>
        <b>{placeName(origin)}</b>{' '}
        {from ? (
          <>→ {to ? <b>{placeName(to)}</b> : 'Pick a lit destination.'}</>
        ) : (
          <Tokens scene={scene} place={origin} />
        )}
        {to && events.length === 0 && <span className="refusal"> No move ends there.</span>}
      </p>
      {(place ?? to) && (
        <button aria-label="Clear the pick" onClick={() => send({ type: 'clearPick' })}>
          ×
        </button>
      )}
    </div>
  );
}

function Reveal({ legal }: { legal: readonly CoupEvent[] }): ReactNode {
  const send = useSend();
  const isSettling = useIsSettling();
  const cards = legal.flatMap((event) => (event.type === 'revealCard' ? event.card : []));
  return (
    cards.length > 0 && (
      <CardPicker
        label="Next card"
        cards={cards}
        likely={cards.filter((card) => card in COUP_CARDS)}
        isWaiting={isSettling}
        onPick={(card) => send({ type: 'play', events: [{ type: 'revealCard', card }] })}
      />
    )
  );
}

/** The events that need no pick. A pass is there even when it is refused, to say why. */
function unpicked(snapshot: CoupSnapshot): CoupEvent[] {
  const { acts } = viewOf(snapshot);
  if (!acts || acts === 'host')
    return choicesOf(snapshot)
      .moves.filter(({ type }) => type !== 'revealCard')
      .sort((a, b) => Number(a.type === 'endCard') - Number(b.type === 'endCard'));
  const pass = { type: 'coupPass', faction: acts } as const;
  return whyNot(snapshot, pass)?.code === 'wrongStep' ? [] : [pass];
}

/** All that must stay in view during play. */
export function PlayDock({ scene, offer, news, onWeigh, children }: Props): ReactNode {
  const page = usePage();
  const send = useSend();
  const snapshot = snapshotOf(page);
  const { step, legal } = viewOf(snapshot);
  const dock = useRef<HTMLDivElement>(null);
  useFocus(dock, page.choice);
  return (
    <div className="dock" ref={dock}>
      <section
        className="turn"
        aria-label="Turn"
        data-step={step}
        data-cursor={`${page.game.spot.cursor} of ${page.run.moves.length}`}
      >
        <Asked snapshot={snapshot} />
        <div className="choice">
          <Picked scene={scene} offer={offer} />
          <Options events={offer.events} onWeigh={onWeigh} />
          <Reveal legal={legal} />
        </div>
        <div className="ending">
          <Options events={unpicked(snapshot)} onWeigh={onWeigh}>
            {step === 'eventCard' && <button onClick={() => send({ type: 'edit' })}>Update the board</button>}
          </Options>
        </div>
      </section>
      <div className="aside">
        {children}
        <Ahead />
        <Checklist news={news} />
      </div>
    </div>
  );
}
