import type { ReactNode } from 'react';
import { UNREAD } from '../library/opening';
import type { PageEvent } from '../page/context';
import { usePage } from '../page/usePage';
import { writeBackup } from '../transfer/backup';
import { download } from '../transfer/download';
import { receiveFile } from '../transfer/receive';
import { FileButton } from '../ui/FileButton';

/** How safe the stored games are, and the way to make them safer. */
export function Backups({ onDone }: { onDone: (event: PageEvent) => void }): ReactNode {
  const { library } = usePage();
  async function backUp(): Promise<void> {
    const entries = await library.list();
    download(
      writeBackup([...entries, ...library.setAside()]),
      `coup-games-${new Date().toISOString().slice(0, 10)}`,
    );
    if (library.isUnread())
      onDone({
        type: 'notify',
        notice: { kind: 'problem', title: 'That backup is not whole.', lines: [UNREAD] },
      });
  }
  return (
    <div className="buttons backups">
      {library.isUnread() && <p className="refusal">{UNREAD}</p>}
      {!library.isLasting() && (
        <p className="muted">
          This browser may clear these games. Safari does after seven days without a visit, unless the page is
          on the Home Screen. Back up those that matter.
        </p>
      )}
      <button onClick={() => void backUp()}>Back up</button>
      <FileButton name="Restore" onFile={(file) => void receiveFile(file, library).then(onDone)} />
    </div>
  );
}
