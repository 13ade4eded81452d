import { expect } from 'vitest';
import { playbook } from 'fitl-coup';
import { useBrowser } from '../page.js';
import { useSite } from '../site.js';

export const play = (page, game) => page.evaluate((one) => globalThis.play(one), game);
export const playbookTo = (moves) => ({
  position: playbook.position,
  events: playbook.events.slice(0, moves),
});
export const send = (page, event) => page.evaluate((one) => globalThis.actor.send(one), event);
export const weigh = (page, event) => page.evaluate((one) => globalThis.chart.showMove(one), event);
export const details = (page) => page.locator('.details').innerText();
export const soon = (read) => expect.poll(read, { timeout: 15_000 });
export const isActive = (page, state) => page.locator(`[data-state=${state}][aria-current=step]`).waitFor();

/** Opens the chart alone in a page, on a game. */
export function useChart() {
  const open = useBrowser();
  const url = useSite('chart');
  async function openChart(game = playbookTo(0), viewport = { width: 1440, height: 900 }) {
    const page = await open(url(), viewport);
    await play(page, game);
    await page.locator('.state.active').waitFor();
    return page;
  }
  return { openChart, open, url };
}

export async function openPart(page, part) {
  await page.locator(`[data-stop=${part}]`).click();
  await page.locator(`[data-part=${part}]`).waitFor();
}

/** The height on screen of the smallest text within an element. */
export const smallestText = (locator) =>
  locator.evaluate((root) => {
    const written = [...root.querySelectorAll('*')].filter(
      (node) => node.checkVisibility() && [...node.childNodes].some(({ data }) => data?.trim()),
    );
    const sizeOf = (node) =>
      parseFloat(globalThis.getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
    return written.length && Math.round(100 * Math.min(...written.map(sizeOf))) / 100;
  });

/** The text of those `inner` elements that stick out of the `outer` one that holds them. */
export const stickingOut = (page, inner, outer) =>
  page.locator(inner).evaluateAll((nodes, selector) => {
    function sticksOut(node) {
      const holder = node.closest(selector);
      const frame = holder.matches('.state') ? holder.querySelector('.frame') : holder;
      const [a, b] = [node, frame].map((one) => one.getBoundingClientRect());
      return a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - 1 || a.bottom > b.bottom + 1;
    }
    return nodes.length
      ? nodes.filter(sticksOut).map(({ textContent }) => textContent)
      : ['nothing is there'];
  }, outer);
