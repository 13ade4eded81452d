import { viewOf } from 'fitl-coup';
import { createContext, useContext, useEffect, useState } from 'react';
import type { KeptGame } from '../game/game';
import { startsWith } from '../game/lines';
import { newEntry, newId } from '../library/entry';
import { snapshotOf, type PageEvent } from '../page/context';
import { PageActor, usePage } from '../page/usePage';
import { NO_READER } from '../transfer/receive';
import { freeName } from '../words/names';
import type { Example } from './find';
import { clearAddress, exampleIn, isExampleLink } from './link';

/** An example that lies over the reader's own game. */
export interface OpenExample extends Example {
  /** New each time that one is opened. */
  id: string;
  close: () => void;
  /** Adds it to the library as it now stands, and goes on with it there. */
  keep: (game: KeptGame) => Promise<void>;
}

export const ExampleContext = createContext<OpenExample | undefined>(undefined);

export const useExample = (): OpenExample | undefined => useContext(ExampleContext);

const noSuch = (name: string): PageEvent => ({
  type: 'notify',
  notice: {
    kind: 'problem',
    title: `The chart has no example named “${name.slice(0, 80)}”.`,
    lines: [
      'The link is damaged, or is from another version. Pick the arrow in the chart, and press Show me.',
    ],
  },
});

/** The example that the address names. The examples are fetched when the first is asked for. */
export function useAddressedExample(): OpenExample | undefined {
  const own = PageActor.useActorRef();
  const [example, setExample] = useState<OpenExample>();
  useEffect(() => {
    function close(): void {
      clearAddress();
      setExample(undefined);
    }

    async function keep(name: string, game: KeptGame): Promise<void> {
      const entries = await own.getSnapshot().context.library.list();
      const entry = newEntry(freeName(`Example of ${name}`, entries), game);
      own.send({
        type: 'open',
        entry,
        notice: { kind: 'info', title: `Kept under Games, as “${entry.name}”.` },
      });
      close();
    }

    async function onAddress(): Promise<void> {
      const { hash } = location;
      if (!isExampleLink(hash)) return setExample(undefined);
      const examples = await import('./find').catch(() => undefined);
      if (location.hash !== hash) return;
      // The link stays in the address, for the reload that the notice asks for.
      if (!examples) return own.send(NO_READER);
      const { rules } = viewOf(snapshotOf(own.getSnapshot().context)).position;
      const found = examples.findExample(exampleIn(hash), rules);
      if (found) return setExample({ ...found, id: newId(), close, keep: (game) => keep(found.name, game) });
      close();
      own.send(noSuch(exampleIn(hash)));
    }

    void onAddress();
    addEventListener('hashchange', onAddress);
    return () => removeEventListener('hashchange', onAddress);
  }, [own]);
  return example;
}

/** Whether the table stands where the example stops. */
export function useIsAtExample(): boolean {
  const example = useExample();
  const { timeline, game } = usePage();
  const { cursor } = game.spot;
  return cursor === example?.events.length && startsWith(timeline, example);
}
