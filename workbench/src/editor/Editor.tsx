import { ruleSetOf, SPACES, type Position, type SpaceId } from 'fitl-coup';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Store } from '../game/store';
import { differ, lineAfterEdit, originOf } from './apply';
import { DraftContext, judge, valueAt, withValue, type Draft } from './draft';
import { BoxSections, CardSection, EffectSection, RuleSection, SpaceSection, TrackSection } from './sections';

interface Props {
  store: Store;
  space: SpaceId | undefined;
  onClose: () => void;
}

/** The form sets options over a preset, so it needs the rules as an object. */
const toDraft = ({ rules, ...rest }: Position): unknown => ({
  ...rest,
  rules: typeof rules === 'string' ? { preset: rules } : rules,
});

export function Editor({ store, space, onClose }: Props): ReactNode {
  const [origin] = useState(() => originOf(store.get().run));
  const [data, setData] = useState(() => toDraft(origin.position));
  const { position, issues, warnings } = useMemo(() => judge(data), [data]);
  const draft: Draft = {
    get: (path) => valueAt(data, path),
    set: (path, value) => setData(withValue(data, path, value)),
    issues,
  };
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  function apply(): void {
    if (!position) return;
    const { rules } = origin.position;
    const sameRules = !differ(ruleSetOf(rules), ruleSetOf(position.rules));
    const line = lineAfterEdit(
      store.get().history.line,
      origin,
      sameRules ? { ...position, rules } : position,
    );
    if (line) store.open(line);
    dialog.current?.close();
  }

  return (
    <dialog ref={dialog} className="editor" aria-labelledby="editor-title" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          apply();
        }}
      >
        <h2 id="editor-title">Edit the table</h2>
        {!origin.isNow && (
          <p className="muted">
            This is the table before the Coup card. The moves since then are replayed on it, as far as they
            stay legal.
          </p>
        )}
        <div className="sections">
          <DraftContext value={draft}>
            <SpaceSection first={space && space in SPACES ? space : 'saigon'} />
            <TrackSection />
            <CardSection />
            <EffectSection list="momentum" title="Momentum" />
            <EffectSection list="capabilities" title="Capabilities" />
            <BoxSections />
            <RuleSection />
          </DraftContext>
        </div>
        <div className="verdict">
          <div role="status">
            {issues.map(({ path, message }, index) => (
              <p key={index} className="refusal">
                {path}: {message}
              </p>
            ))}
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </div>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button className="option" aria-disabled={!position}>
            Apply
          </button>
        </div>
      </form>
    </dialog>
  );
}
