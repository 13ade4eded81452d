import { parsePosition, PRESETS, ruleSetOf, scenarios, type Preset, type Scenario } from 'fitl-coup';
import type { ReactNode } from 'react';
import { newGame } from '../library/game';
import { entryOf, type Entry } from '../library/library';
import { playbookEntry } from '../library/opening';
import type { PageEvent } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { freeName } from '../words/names';

const SCENARIO_NAMES: Record<Scenario, string> = { short: 'Short', medium: 'Medium', full: 'Full' };

/** The reader is larger than the rest of the page, so it is fetched only when a file is chosen. */
function openingOf(file: File, entries: readonly Entry[]): Promise<PageEvent> {
  return import('./open-file')
    .then(({ openFile }) => openFile(file, entries))
    .catch(({ message }: Error) => ({
      type: 'notify',
      notice: { kind: 'problem', title: `${file.name} cannot be read.`, lines: [message] },
    }));
}

export function NewGame({
  entries,
  onDone,
}: {
  entries: readonly Entry[];
  onDone: (event: PageEvent) => void;
}): ReactNode {
  const send = useSend();
  const { preset } = ruleSetOf(usePage().preferences.rules ?? scenarios.full.rules);
  function start(scenario: Scenario): void {
    const position = parsePosition({ ...scenarios[scenario], rules: preset });
    onDone({
      type: 'open',
      entry: entryOf(
        freeName(`${SCENARIO_NAMES[scenario]} scenario`, entries),
        newGame({ position, events: [] }),
      ),
    });
  }
  return (
    <div className="buttons">
      <label className="preset">
        Rules for a new scenario
        <select
          value={preset}
          onChange={({ target }) => send({ type: 'prefer', preferences: { rules: target.value as Preset } })}
        >
          {Object.keys(PRESETS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <p className="preset muted">
        {preset} is {PRESETS[preset].about}.
      </p>
      {(Object.keys(scenarios) as Scenario[]).map((scenario) => (
        <button key={scenario} onClick={() => start(scenario)}>
          {SCENARIO_NAMES[scenario]}
        </button>
      ))}
      <button onClick={() => onDone({ type: 'open', entry: playbookEntry(entries) })}>Playbook</button>
      <label className="file">
        Open a file
        <input
          type="file"
          onChange={({ target: { files } }) => files?.[0] && void openingOf(files[0], entries).then(onDone)}
        />
      </label>
    </div>
  );
}
