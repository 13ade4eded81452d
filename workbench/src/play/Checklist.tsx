import type { TraceEntry } from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { usePage, useSend } from '../page/usePage';
import { classes } from '../ui/classes';
import { itemsOf } from './tasks';

/** What has just happened, with a box to tick for each thing to move. A small screen shows the next one, until it is opened. */
export function Checklist({ news }: { news: readonly TraceEntry[] }): ReactNode {
  const { game, reversed } = usePage();
  const send = useSend();
  const [isOpen, setOpen] = useState(false);
  const { ticked } = game.spot;
  const items = itemsOf(news);
  const tasks = items.flatMap(({ isTask }, item) => (isTask ? item : []));
  const next = tasks.find((item) => !ticked.includes(item)) ?? tasks.at(-1) ?? items.length - 1;
  return (
    <section className={classes({ checklist: true, open: isOpen })} aria-label="What has just changed">
      <p role="status" className="reversed">
        {reversed}
      </p>
      {tasks.length > 1 && (
        <button className="progress" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <span>On the board: </span>
          {ticked.length} of {tasks.length} done
        </button>
      )}
      <ul tabIndex={0}>
        {items.map(({ text, isTask }, item) => (
          <li key={item} className={classes({ next: item === next, muted: !isTask })}>
            {isTask ? (
              <label>
                <input
                  type="checkbox"
                  checked={ticked.includes(item)}
                  onChange={() => send({ type: 'tick', item })}
                />
                <span>{text}</span>
              </label>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
