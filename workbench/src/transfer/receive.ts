import type { Library } from '../library/library';
import type { PageEvent } from '../page/context';
import { restore } from './backup';
import { fileIn, isLink } from './link';

// A file or a link that a player is given. Either is only ever added to the library.

const failure =
  (title: string) =>
  ({ message }: Error): PageEvent => ({
    type: 'notify',
    notice: { kind: 'problem', title, lines: [message] },
  });

export const NO_READER: PageEvent = {
  type: 'notify',
  notice: {
    kind: 'problem',
    title: 'A part of this page could not be fetched, so nothing was opened.',
    lines: ['The page has been updated, or its server cannot be reached. Reload it, and try again.'],
  },
};

/** The reader is larger than the rest of the page, so it is fetched only now. */
async function openGame(file: File, library: Library): Promise<PageEvent> {
  const reader = await import('./open-file').catch(() => undefined);
  return reader ? reader.openFile(file, await library.list()) : NO_READER;
}

async function openBackup(file: File, library: Library): Promise<PageEvent> {
  const { lines, isWhole } = await restore(await file.text(), library);
  const title = `Restored ${isWhole ? '' : 'part of '}${file.name}. Its games are under Games.`;
  return { type: 'notify', notice: { kind: isWhole ? 'info' : 'problem', title, lines } };
}

/** A game file, or a backup. */
export const receiveFile = (file: File, library: Library): Promise<PageEvent> =>
  file
    .slice(0, 100)
    .text()
    .then((start) => (/^\W*(workbenchBackup|games)"/.test(start) ? openBackup : openGame)(file, library))
    .catch(failure(`${file.name} cannot be read.`));

export const receiveLink = (link: string, library: Library): Promise<PageEvent> =>
  (isLink(link)
    ? fileIn(link)
    : Promise.reject(new Error('It holds no game. Share, under Games, makes one that does.'))
  )
    .then((file) => openGame(file, library))
    .catch(failure('The link cannot be opened.'));
