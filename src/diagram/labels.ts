import { CHARACTER, LINE, transitionWords, widthOf, wrap, type Look, type Word } from './boxes.js';
import { isSent, type ChartState, type ChartTransition } from './chart.js';

/** What is written on an arrow for one of its transitions. */
export interface Label {
  transition: ChartTransition;
  lines: Word[][];
  width: number;
  height: number;
}

/** Beside names alone, a label is as large as they are. */
const NAME_SCALE = 13 / 11;

/**
 * An open state has no rows, so its transitions are written on their arrows. Automatic branches to one state share an
 * arrow, so each has a label too, of which the live chart shows the one that was taken.
 */
export function labelsOf(source: ChartState, bundle: ChartTransition[], look: Look): Label[] {
  const isOpen = source.states.length > 0;
  if (!isOpen && (!look.labelsAt || bundle.length < 2)) return [];
  const scale = look.detail === 'names' ? NAME_SCALE : 1;
  return bundle
    .filter((transition) => isOpen || !isSent(transition))
    .map((transition) => {
      const words = transitionWords(transition, 'guards').filter(
        ({ role, text }) => role !== 'target' && text !== 'always',
      );
      const lines = wrap(words, (look.labelsAt ?? look.wrapAt) / scale);
      const width = Math.max(...lines.map(widthOf)) * scale + CHARACTER;
      return { transition, lines, width: 2 * Math.ceil(width / 2), height: lines.length * LINE + 4 };
    });
}
