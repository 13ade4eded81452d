import { viewOf } from 'fitl-coup';
import type { ReactNode } from 'react';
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
  return (
    <>
      <fieldset disabled={!!page.game.draft}>
        <legend>Replay this game under</legend>
        <Presets value={ruleSet.preset} onChange={(preset) => send({ type: 'choosePreset', preset })} />
        {options.length > 0 && (
          <p className="muted">Options that differ, set under Edit: {options.join('; ')}.</p>
        )}
        {page.notice?.kind === 'problem' && <p className="refusal">{page.notice.title}</p>}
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
