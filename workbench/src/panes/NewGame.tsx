import { parsePosition, scenarios, type Scenario } from 'fitl-coup';
import { LIMITS, readGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
import { newGame } from '../library/game';
import { entryOf, freeName, type Entry } from '../library/library';
import { opened, playbookEntry } from '../library/opening';
import type { PageEvent } from '../page/context';
import { problemOf } from '../page/notice';
import { usePage } from '../page/usePage';

const SCENARIO_NAMES: Record<Scenario, string> = { short: 'Short', medium: 'Medium', full: 'Full' };

async function openingOf(file: File, entries: readonly Entry[]): Promise<PageEvent> {
  const buffer = await file
    .slice(0, LIMITS.bytes + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) return { type: 'notify', notice: { kind: 'problem', title: `${file.name} cannot be read.` } };
  try {
    const { game, warnings } = readGame(new Uint8Array(buffer), { file: file.name });
    return {
      type: 'open',
      entry: entryOf(freeName(file.name, entries), newGame(game)),
      notice: opened(file.name, warnings),
    };
  } catch (error) {
    return { type: 'notify', notice: problemOf(error, `${file.name} cannot be opened.`) };
  }
}

export function NewGame({
  entries,
  onDone,
}: {
  entries: readonly Entry[];
  onDone: (event: PageEvent) => void;
}): ReactNode {
  const { rules } = usePage().preferences;
  function start(scenario: Scenario): void {
    const position = parsePosition({ ...scenarios[scenario], ...(rules && { rules }) });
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
