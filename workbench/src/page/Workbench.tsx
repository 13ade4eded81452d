import type { ReactNode } from 'react';
import { ExampleContext, useAddressedExample } from '../examples/useExample';
import { newGame } from '../game/game';
import { newEntry } from '../library/entry';
import { useOffline } from '../offline/useOffline';
import { useLinks } from '../transfer/useLinks';
import { exampleMachine } from './machine';
import { Page } from './Page';
import { PageActor, usePage } from './usePage';
import { useLayout } from './useWindow';

/** The reader's own game, or an example. That has an actor of its own, so nothing done there can reach the game. */
export function Workbench(): ReactNode {
  const { library, preferences } = usePage();
  const view = useLayout().views.includes('both') ? 'both' : 'chart';
  const example = useAddressedExample();
  const isOutdated = useOffline();
  useLinks();
  if (!example) return <Page isOutdated={isOutdated} />;
  const entry = newEntry(example.name, newGame(example), example.id);
  const input = { library, entry, preferences: { ...preferences, view } } as const;
  return (
    <ExampleContext value={example}>
      <PageActor.Provider key={example.id} logic={exampleMachine} options={{ input }}>
        <Page />
      </PageActor.Provider>
    </ExampleContext>
  );
}
