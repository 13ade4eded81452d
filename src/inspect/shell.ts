import { div, element, signButton } from './element.js';
import { STYLE } from './style.js';

export type Theme = 'light' | 'dark';

export interface Shell {
  /** What goes into the host's page. */
  host: HTMLElement;
  content: HTMLElement;
  /** The button that gives the content the whole window, and takes it back. */
  toggle: HTMLElement;
}

/** A shadow root, which neither lets the page's styles in nor lets the chart's out. */
export function createShell(theme: Theme | undefined): Shell {
  const host = document.createElement('fitl-coup-chart');
  const shadow = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  shadow.adoptedStyleSheets = [sheet];

  const content = div('content');
  const panel = div('fitl-panel', content);
  panel.style.colorScheme = theme ?? '';
  // The panel stays in the dialog, which is shown in place while closed. Moving it would undo its scrolling.
  const dialog = element('dialog', { ariaLabel: 'Statechart' }, panel);
  const toggle = signButton('⤢', 'Whole window', () => (dialog.open ? dialog.close() : fill()));

  function describe(): void {
    dialog.role = dialog.open ? null : 'group';
    toggle.ariaPressed = String(dialog.open);
  }

  function fill(): void {
    dialog.showModal();
    describe();
    toggle.focus();
  }

  dialog.addEventListener('close', () => {
    describe();
    toggle.focus();
  });
  shadow.append(dialog);
  describe();
  return { host, content, toggle };
}
