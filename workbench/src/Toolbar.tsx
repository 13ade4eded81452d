import {
  describeRules,
  InputError,
  parsePosition,
  PRESETS,
  scenarios,
  type Preset,
  type Scenario,
  type View,
} from 'fitl-coup';
import { describeIssue, LIMITS, readGame, writeGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
import type { History } from './game/history';
import { lineOf, opened, PLAYBOOK, type Store } from './game/store';
import { Rewind } from './Rewind';

interface Props {
  view: View;
  history: History;
  store: Store;
  onEdit: () => void;
}

export function Toolbar({ view, history, store, onEdit }: Props): ReactNode {
  const { line } = history;

  function attempt(failure: string, change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      store.notify({
        kind: 'problem',
        title: `${failure} The game on the table is unchanged.`,
        lines: error.issues.map(describeIssue),
      });
    }
  }

  async function openFile(file: File): Promise<void> {
    const buffer = await file
      .slice(0, LIMITS.bytes + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!buffer) return store.notify({ kind: 'problem', title: `${file.name} cannot be read.` });
    attempt(`${file.name} cannot be opened.`, () => {
      const { game, warnings } = readGame(new Uint8Array(buffer), { file: file.name });
      store.open(lineOf(game), opened(file.name, warnings));
    });
  }

  function download(): void {
    const { position, events, cursor } = line;
    const text = writeGame({ format: 1, position, events: events.slice(0, cursor) });
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: 'fitl-coup-game.json' }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    if (cursor < events.length) {
      store.notify({
        kind: 'info',
        title: `The file holds the game up to move ${cursor} of ${events.length}. Go to End first to save them all.`,
      });
    }
  }

  /** Options that the game sets for itself, such as its partners, stay. */
  function choosePreset(preset: Preset): void {
    const { rules } = line.position;
    attempt(`This game cannot be played under ${preset}.`, () =>
      store.open({
        ...line,
        position: parsePosition({
          ...line.position,
          rules: typeof rules === 'string' ? preset : { ...rules, preset },
        }),
      }),
    );
  }

  const { preset } = view.ruleSet;
  return (
    <header className="toolbar">
      <h1>Coup Round</h1>
      <div className="buttons small" role="group" aria-label="Start from">
        <button onClick={() => store.open(PLAYBOOK)}>Playbook</button>
        {(Object.keys(scenarios) as Scenario[]).map((name) => (
          <button key={name} onClick={() => store.open({ position: scenarios[name], events: [], cursor: 0 })}>
            {name.charAt(0).toUpperCase() + name.slice(1)}
          </button>
        ))}
        <label className="file">
          Open a file
          <input
            type="file"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) void openFile(file).finally(() => (target.value = ''));
            }}
          />
        </label>
      </div>
      <div className="buttons small">
        <button onClick={onEdit}>Edit the table</button>
        <button onClick={download}>Download</button>
      </div>
      <Rewind history={history} onGo={store.go} />
      <div className="rules">
        <select
          aria-label="Rule set"
          value={preset}
          onChange={({ target }) => choosePreset(target.value as Preset)}
        >
          {Object.keys(PRESETS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span>{describeRules(view.position.rules).slice(preset.length)}</span>
      </div>
    </header>
  );
}
