import { whyNot, type Refusal } from 'fitl-coup';
import { TapButton } from 'fitl-coup/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { snapshotOf } from '../page/context';
import { usePage } from '../page/usePage';
import { useLayout } from '../page/useWindow';
import { describeMove } from '../words/moves';
import { goToExample, linkToExample } from './link';
import { useIsAtExample, type OpenExample } from './useExample';

/** Says what the example shows. Its name is its link, which also starts it again. */
export function ExampleBar({ example }: { example: OpenExample }): ReactNode {
  const page = usePage();
  const { view, isNarrow } = useLayout();
  const isThere = useIsAtExample();
  const { name, events, refused, remarks, keep } = example;
  const bar = useRef<HTMLElement>(null);
  useEffect(() => bar.current?.focus(), []);

  function gist(): string {
    if (!isThere) return 'You have moved from it. Press its name to start again.';
    // A phone's chart says the same, and needs the room.
    if (isNarrow && view === 'chart') return '';
    if (refused) {
      const { message, rule } = whyNot(snapshotOf(page), refused) as Refusal;
      return `Refused: ${describeMove(refused)}. ${message} [${rule}]`;
    }
    const when = events.length ? `on “${describeMove(events.at(-1))}”` : 'as the game starts';
    return `It is taken ${when}, and the table shows the result.`;
  }

  return (
    <section className="example bar" aria-label="Example" tabIndex={-1} ref={bar}>
      <p>
        Example of{' '}
        <a href={linkToExample(name)} onClick={(click) => (click.preventDefault(), goToExample(name))}>
          {name}
        </a>
        . {gist()} <b>{remarks.join(' ')}</b>
      </p>
      <TapButton onTap={() => void keep(page.game)}>Keep</TapButton>
    </section>
  );
}
