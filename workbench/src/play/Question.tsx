import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { useSend } from '../page/usePage';

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** Players skip the Event cards on this page, so only they know whether this Coup card follows straight on the last. */
export function Question(): ReactNode {
  const send = useSend();
  return (
    <dialog
      ref={showModal}
      className="question"
      aria-labelledby="question"
      onClose={() => send({ type: 'answer' })}
    >
      <h2 id="question">Were Event cards played since the last Coup Round?</h2>
      <p>With none in between, a Coup card may get no round.</p>
      <TapButton className="main" onTap={() => send({ type: 'answer', answer: 'yes' })}>
        Yes, Event cards were played
      </TapButton>
      <TapButton onTap={() => send({ type: 'answer', answer: 'no' })}>No, it came straight after</TapButton>
      <TapButton onTap={() => send({ type: 'answer' })}>Cancel</TapButton>
    </dialog>
  );
}
