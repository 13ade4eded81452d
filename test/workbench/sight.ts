/** Those of the things that must stay in view that are missing, cut off or covered. */
export function outOfView(page, selectors) {
  return page.evaluate((wanted) => {
    function isInView(node) {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [left + 1, y],
        [right - 1, y],
        [x, top + 1],
        [x, bottom - 1],
      ];
      return edges.every((point) => node.contains(document.elementFromPoint(...point)));
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    const sideways = [
      ...document.querySelectorAll('.fitl-scrolls, .fitl-scoreboard, .top, .bar, .tabs'),
    ].filter((node) => node.scrollWidth > node.clientWidth);
    return [
      ...wanted.filter((selector) => {
        const nodes = [...document.querySelectorAll(selector)];
        return nodes.length === 0 || !nodes.every(isInView);
      }),
      ...sideways.map((node) => `${node.className} scrolls sideways`),
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ];
  }, selectors);
}

const MAIN_BUTTONS =
  '.top > button, .fitl-turn :is(.fitl-move, [data-place]), .fitl-card-picker button, .main';

/** All that is drawn too small, on the screen or scrolled off it: text under 11 px, a target under 24, a main button under 44. */
export function tooSmall(page) {
  return page.evaluate((main) => {
    const isDrawn = (node) => node.getClientRects().length > 0 && !node.closest('h1, option');
    const texts = [...document.querySelectorAll('body *')].filter(
      (node) => isDrawn(node) && [...node.childNodes].some((child) => child.data?.trim()),
    );
    const sizeOf = (node) => parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
    const sideOf = (node) =>
      Math.min(node.getBoundingClientRect().width, node.getBoundingClientRect().height);
    const targets = [...document.querySelectorAll('button, input, select, summary, a, [role=button]')].filter(
      isDrawn,
    );
    return [
      ...texts
        .filter((node) => sizeOf(node) < 11)
        .map((node) => `"${node.textContent}" is ${sizeOf(node)} px high`),
      ...targets
        .filter((node) => sideOf(node) < (node.matches(main) ? 44 : 24))
        .map((node) => `${node.outerHTML.slice(0, 80)} is ${sideOf(node)} px across`),
    ];
  }, MAIN_BUTTONS);
}

/** The panels that have more below their edge, and whether each says so there. */
export function scrollingPanels(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter(
        (node) =>
          /auto|scroll/.test(getComputedStyle(node).overflowY) && node.scrollHeight > node.clientHeight + 1,
      )
      .map((node) => {
        const { content, position } = getComputedStyle(node, '::before');
        return { name: node.className, saysSo: content.includes('more') && position === 'sticky' };
      }),
  );
}
