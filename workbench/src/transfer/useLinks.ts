import { useEffect } from 'react';
import { clearAddress } from '../examples/link';
import { usePage, useSend } from '../page/usePage';
import { isLink } from './link';
import { NO_READER, receiveLink } from './receive';

/**
 * Opens a link that the tab is sent to. It stays in the address until it has been read, so that a reload neither loses
 * it nor adds a second game.
 */
export function useLinks(): void {
  const { library } = usePage();
  const send = useSend();
  useEffect(() => {
    async function onAddress(): Promise<void> {
      const { hash } = location;
      if (!isLink(hash)) return;
      const event = await receiveLink(hash, library);
      if (event !== NO_READER) clearAddress();
      send(event);
    }
    void onAddress();
    addEventListener('hashchange', onAddress);
    return () => removeEventListener('hashchange', onAddress);
  }, [library, send]);
}
