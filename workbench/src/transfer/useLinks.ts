import { useEffect } from 'react';
import { usePage, useSend } from '../page/usePage';
import { isLink } from './link';
import { receiveLink } from './receive';

/** Opens a link that the tab is sent to. It is then taken out of the address, so that a reload adds no second game. */
export function useLinks(): void {
  const { library } = usePage();
  const send = useSend();
  useEffect(() => {
    function onAddress(): void {
      const { hash, pathname, search } = location;
      if (!isLink(hash)) return;
      history.replaceState(null, '', pathname + search);
      void receiveLink(hash, library).then(send);
    }
    onAddress();
    addEventListener('hashchange', onAddress);
    return () => removeEventListener('hashchange', onAddress);
  }, [library, send]);
}
