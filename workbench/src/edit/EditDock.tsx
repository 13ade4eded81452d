import type { WordedIssue } from 'fitl-coup';
import { cardWarnings } from 'fitl-coup/files';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Scene } from '../map/scene';
import { usePage, useSend } from '../page/usePage';
import { Confirm } from '../ui/Confirm';
import { once } from '../ui/once';
import { PlaceEditor } from './PlaceEditor';

interface Props {
  scene: Scene;
  issues: readonly WordedIssue[];
  /** False if the table is that of an earlier moment. */
  isNow: boolean;
}

export function EditDock({ scene, issues, isNow }: Props): ReactNode {
  const { choice, game, reversed } = usePage();
  const send = useSend();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const discard = (): void => send({ type: 'discard' });
  return (
    <section className="dock editor" aria-label="Editor">
      <div className="who">
        <h2 ref={heading} tabIndex={-1}>
          {isNow ? 'Editing the table' : 'Editing an earlier table'}
        </h2>
      </div>
      {choice.place ? (
        <PlaceEditor scene={scene} place={choice.place} />
      ) : (
        <div>
          <p>
            Pick a space or a box, then step its pieces. Check the scores and Available against the real board
            as you go.
          </p>
          {!isNow && (
            <p className="muted">
              This is the table before the phases now under way. The moves since then are replayed on it.
            </p>
          )}
        </div>
      )}
      <div className="verdict" role="status" tabIndex={issues.length ? 0 : undefined}>
        {reversed && <p className="reversed">{reversed}</p>}
        {issues.map((issue, index) => (
          <p key={index} className="refusal">
            {issue.text}
          </p>
        ))}
        {cardWarnings(scene.position).map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
      <div className="buttons ending">
        {game.draft?.steps.length ? (
          <Confirm verb="Discard" label="Discard" onConfirm={discard} />
        ) : (
          <button onClick={discard}>Cancel</button>
        )}
        <button
          className={issues.length ? 'refused verb' : 'move verb'}
          aria-disabled={issues.length > 0}
          onClick={once(() => send({ type: 'apply' }))}
        >
          Apply
        </button>
      </div>
    </section>
  );
}
