import { viewOf } from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { snapshotOf } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { Presets } from '../ui/Presets';
import { ownOptions } from '../words/rules';
import { Downloads } from './Downloads';

export function ThisGame({ onShare }: { onShare: () => void }): ReactNode {
  const page = usePage();
  const send = useSend();
  const { ruleSet, position } = viewOf(snapshotOf(page));
  const options = ownOptions(position.rules);
  const { autoPass } = page.preferences;
  // The dialog hides the page's notice. One from before it opened is not about the edition.
  const [earlier] = useState(page.notice);
  const problem = page.notice !== earlier && page.notice?.kind === 'problem' && page.notice.title;
  return (
    <>
      <fieldset disabled={!!page.game.draft}>
        <legend>Replay this game under</legend>
        <Presets value={ruleSet.preset} onChange={(preset) => send({ type: 'choosePreset', preset })} />
        {options.length > 0 && (
          <p className="muted">Options that differ, set under Edit: {options.join('; ')}.</p>
        )}
        {problem && <p className="refusal">{problem}</p>}
      </fieldset>
      <label>
        <input
          type="checkbox"
          checked={autoPass}
          onChange={() => {
            send({ type: 'prefer', preferences: { autoPass: !autoPass } });
            send({ type: 'passIfIdle' });
          }}
        />
        Pass when nothing else is legal
      </label>
      <Downloads>
        <button onClick={onShare}>Share</button>
      </Downloads>
    </>
  );
}
