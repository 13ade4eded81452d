import { useEffect, useRef, type ReactNode } from 'react';
import {
  cardName,
  COUP_CARDS,
  factionName,
  PHASES,
  viewOf,
  whyNot,
  type CoupEvent,
  type GameSnapshot,
  type TraceEntry,
  type View,
} from '../../index.js';
import { CardPicker } from '../CardPicker.js';
import { Asked } from './Asked.js';
import { Move, Moves, MoveVerdict } from './Moves.js';
import type { Choice, Offer } from './offer.js';
import { Picks, Places } from './Picker.js';
import { Ranking } from './Ranking.js';
import { useFocus } from './useFocus.js';
import { useWeighing } from './useWeighing.js';

interface Props {
  snapshot: GameSnapshot;
  news: readonly TraceEntry[];
  choice: Choice;
  offer: Offer;
  autoFocus?: boolean;
  onChoose: (choice: Choice) => void;
  onMove: (event: CoupEvent) => void;
  onWeigh?: (event: CoupEvent | undefined) => void;
}

function titleOf({ acts, step, result, position: { cards } }: View, isDone: boolean): string {
  if (result)
    return `${result.winners.map(factionName).join(' and ')} ${result.winners.length > 1 ? 'win' : 'wins'}`;
  if (isDone) return step === 'awaitingCard' ? 'The Coup card is finished' : 'The borrowed phase is over';
  if (!acts) return 'The game has been stopped';
  if (acts !== 'host') return `${factionName(acts)} to act`;
  return cards.played === null ? 'Between cards' : cardName(cards.played);
}

function stageOf({ step, phase, rule, result, position: { cards } }: View): string {
  if (result) return 'Game over';
  const card = cards.played ?? 0;
  const isFinal = card in COUP_CARDS && cards.coupsLeft === 1;
  // Desertion comes before the round, which its card may not get.
  const stage =
    step === 'desertion'
      ? [isFinal && 'Final Coup', `Desertion for ${cardName(card)}`]
      : [isFinal && 'Final round', PHASES[phase]];
  return [...stage, rule].filter(Boolean).join(' · ');
}

/** Who acts, with the move that ends their step, and under that the rest of the choice. */
export function Turn({
  snapshot,
  news,
  choice,
  offer,
  autoFocus,
  onChoose,
  onMove,
  onWeigh,
}: Props): ReactNode {
  const view = viewOf(snapshot);
  const turn = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useFocus(turn, choice, autoFocus);
  useEffect(() => {
    if (body.current) body.current.scrollTop = 0;
  }, [choice]);

  const ending = offer.unpicked.find(({ type }) => type === 'coupPass' || type === 'endCard');
  const borrowing = offer.unpicked.filter(({ type }) => type === 'borrowPhase');
  const cards = offer.unpicked.flatMap((event) => (event.type === 'revealCard' ? event.card : []));
  const picker = { view, choice, offer, onChoose };
  const [weighed, onLook] = useWeighing(snapshot, offer, onWeigh);
  const moves = { snapshot, onMove, onLook };
  return (
    <section ref={turn} className="fitl-turn" aria-label="Turn" data-step={view.step}>
      <div className="fitl-who" data-faction={view.result?.winners[0] ?? view.acts}>
        <div>
          <h2 tabIndex={-1} aria-live="polite">
            {titleOf(view, snapshot.status === 'done')}
          </h2>
          <small>{stageOf(view)}</small>
        </div>
        {ending && <Move {...moves} event={ending} />}
      </div>
      <div
        className="fitl-choice fitl-scrolls"
        ref={body}
        tabIndex={offer.unpicked.length || offer.pick ? undefined : 0}
      >
        {news.map(
          ({ type, text, rule }, index) =>
            type === 'coupSkipped' && (
              <p key={index} className="fitl-skipped" role="status">
                {text} [{rule}]
              </p>
            ),
        )}
        {view.result ? <Ranking snapshot={snapshot} /> : <Asked view={view} />}
        {ending && !choice.place && whyNot(snapshot, ending) && (
          <MoveVerdict snapshot={snapshot} event={ending} />
        )}
        <Picks {...picker} />
        <Places {...picker} />
        <Moves key={`${choice.place} ${choice.to}`} {...moves} events={offer.events} weighed={weighed} />
        {borrowing.length > 0 && (
          <div className="fitl-moves">
            {borrowing.map((event, index) => (
              <Move key={index} {...moves} event={event} />
            ))}
          </div>
        )}
        {cards.length > 0 && (
          <CardPicker
            label="Next card"
            cards={cards}
            likely={cards.filter((card) => card in COUP_CARDS)}
            onPick={(card) => onMove({ type: 'revealCard', card })}
          />
        )}
      </div>
    </section>
  );
}
