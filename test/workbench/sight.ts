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
    const sideways = [...document.querySelectorAll('.dock, .sheet, .standing, .top')].filter(
      (node) => node.scrollWidth > node.clientWidth,
    );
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
