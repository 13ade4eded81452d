import { cardName, COUP_CARDS, whyNot, type CoupEvent, type CoupSnapshot, type View } from 'fitl-coup';
import { useState, type ReactNode } from 'react';

interface Props {
  view: View;
  snapshot: CoupSnapshot;
  onPlay: (event: CoupEvent) => void;
}

export function RevealCard({ view, snapshot, onPlay }: Props): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const reveals = view.legal.filter((event) => event.type === 'revealCard');
  if (reveals.length === 0) return null;

  function submit(): void {
    const event = { type: 'revealCard', card: /^\s*\d+\s*$/.test(text) ? Number(text) : text };
    const refusal = whyNot(snapshot, event);
    setProblem(refusal?.message);
    if (refusal) return;
    setText('');
    onPlay(event as CoupEvent);
  }

  return (
    <>
      <form className="buttons" action={submit}>
        <label>
          Next card{' '}
          <input value={text} onChange={({ target }) => setText(target.value)} inputMode="numeric" size={4} />
        </label>
        <button>Reveal</button>
      </form>
      {problem && (
        <p role="alert" className="refusal">
          {problem}
        </p>
      )}
      <div className="buttons small">
        {reveals
          .filter(({ card }) => card in COUP_CARDS)
          .map((event) => (
            <button key={event.card} onClick={() => onPlay(event)}>
              {cardName(event.card)}
            </button>
          ))}
      </div>
    </>
  );
}
