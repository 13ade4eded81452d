import { useEffect, useRef, useState, type ReactNode } from 'react';
import { lineOf } from '../game/game';
import type { LibraryEntry } from '../library/entry';
import { cannotOpen, choice } from '../library/opening';
import type { PageEvent } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { Confirm } from '../ui/Confirm';
import { Renamable } from '../ui/Renamable';
import { movesCount } from '../words/moves';
import { sayTime } from '../words/names';
import { Backups } from './Backups';
import { NewGame } from './NewGame';
import { Share } from './Share';
import { ThisGame } from './ThisGame';

/** The library: a new game, the open one's settings, and all that are stored. */
export function Games({ onClose }: { onClose: () => void }): ReactNode {
  const { library, id: openId, name: openName } = usePage();
  const send = useSend();
  const [entries, setEntries] = useState<readonly LibraryEntry[]>();
  const [isSharing, setSharing] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    void library.list().then(setEntries);
    dialog.current?.showModal();
  }, [library]);

  function finish(event?: PageEvent): void {
    if (event) send(event);
    dialog.current?.close();
  }
  const opening = (entry: LibraryEntry): PageEvent =>
    library.canOpen(entry) ? { type: 'open', entry } : { type: 'notify', notice: cannotOpen([entry]) };
  async function rename(id: string, name: string): Promise<void> {
    try {
      await library.rename(id, name);
    } catch {
      return finish({
        type: 'notify',
        notice: { kind: 'problem', title: 'This browser cannot store the name.' },
      });
    }
    if (id === openId) send({ type: 'renamed', name });
    setEntries(await library.list());
  }
  async function remove(id: string): Promise<void> {
    await library.remove(id);
    if (id === openId) send({ type: 'open', ...(await choice(library)) });
    setEntries(await library.list());
  }

  return (
    <dialog ref={dialog} className="games" aria-label="Games" onClose={onClose}>
      <div className="row">
        <h2>{isSharing ? `Share ${openName}` : 'Games'}</h2>
        <button onClick={() => finish()}>Done</button>
      </div>
      {isSharing && <Share />}
      <div className="fitl-scrolls" hidden={isSharing}>
        <h3>New game</h3>
        {entries && <NewGame entries={entries} onDone={finish} />}
        <h3>This game: {openName}</h3>
        <ThisGame onShare={() => setSharing(true)} />
        <h3>Games in this browser</h3>
        {entries && <Backups onDone={finish} />}
        <ul className="entries">
          {entries?.map((entry) => {
            const { id, name, game, savedAt } = entry;
            return (
              <li key={id} className="row">
                <Renamable name={name} onRename={(typed) => void rename(id, typed)}>
                  <button
                    className="two-line"
                    aria-current={id === openId}
                    onClick={() => finish(id === openId ? undefined : opening(entry))}
                  >
                    <b>{name}</b>{' '}
                    <small>
                      {movesCount(lineOf(game).events.length)} ·{' '}
                      {library.isUnstored(id) ? 'not stored' : sayTime(savedAt)}
                    </small>
                  </button>
                </Renamable>
                <Confirm verb="Delete" label={`Delete ${name}`} onConfirm={() => void remove(id)} />
              </li>
            );
          })}
          {entries &&
            library.setAside().map(({ id, name }) => (
              <li key={id} className="row">
                <p className="set-aside">
                  <b>{name}</b> <small className="refusal">cannot be opened, and is kept in backups</small>
                </p>
                <Confirm verb="Delete" label={`Delete ${name}`} onConfirm={() => void remove(id)} />
              </li>
            ))}
        </ul>
        <a href="licences.md" target="_blank">
          Licences
        </a>
      </div>
    </dialog>
  );
}
