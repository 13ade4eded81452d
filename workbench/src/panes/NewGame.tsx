import { parsePosition, PRESETS, ruleSetOf, scenarios, type Preset, type Scenario } from 'fitl-coup';
import type { ReactNode } from 'react';
import { exampleIn, goToExample, isExampleLink } from '../examples/link';
import { newGame } from '../game/game';
import { newEntry, type LibraryEntry } from '../library/entry';
import { playbookEntry } from '../library/opening';
import type { PageEvent } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { receiveFile, receiveLink } from '../transfer/receive';
import { FileButton } from '../ui/FileButton';
import { freeName } from '../words/names';

const SCENARIO_NAMES: Record<Scenario, string> = { short: 'Short', medium: 'Medium', full: 'Full' };

export function NewGame({
  entries,
  onDone,
}: {
  entries: readonly LibraryEntry[];
  onDone: (event?: PageEvent) => void;
}): ReactNode {
  const send = useSend();
  const { library, preferences } = usePage();
  const { preset } = ruleSetOf(preferences.rules ?? scenarios.full.rules);
  function start(scenario: Scenario): void {
    const position = parsePosition({ ...scenarios[scenario], rules: preset });
    onDone({
      type: 'open',
      entry: newEntry(
        freeName(`${SCENARIO_NAMES[scenario]} scenario`, entries),
        newGame({ position, events: [] }),
      ),
    });
  }
  function openLink(link: string): void {
    if (!isExampleLink(link)) return void receiveLink(link, library).then(onDone);
    goToExample(exampleIn(link));
    onDone();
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
      <FileButton name="Open a file" onFile={(file) => void receiveFile(file, library).then(onDone)} />
      <form className="row" action={(form) => openLink(form.get('link') as string)}>
        <input
          type="text"
          name="link"
          aria-label="A friend’s link"
          placeholder="Paste a friend’s link"
          required
        />
        <button>Open the link</button>
      </form>
    </div>
  );
}
