import { describe, expect, test } from 'vitest';
import { conform } from 'fitl-coup/testing';
import { dice } from '../advice/boards.js';
import { FIGURES, figuresBy, HIGHEST, LOWEST } from '../helpers/figures.js';
import { oracleEngine } from '../oracle/engine.js';

/** The oracle, which keeps to these figures whatever the rule set says. */
const keepingTo = (figures) => ({
  ...oracleEngine,
  start(position) {
    const subject = oracleEngine.start(position);
    subject.state.options = { ...subject.state.options, ...figures };
    return subject;
  },
});

const topicOf = (figure) =>
  /^committed/.test(figure) ? /^Commitment/ : /^agitat/.test(figure) ? /^Agitation/ : /^Pacification/;

/** Wrong values that no game can tell from the right one. */
function looksAlike(figure, wrong, figures) {
  const lower = Math.min(wrong, figures[figure]);
  // There are five levels, US has six Bases, and VC has at most 75 Resources.
  if (figure === 'levelsPerSpace') return lower === 4;
  if (figure === 'committedBases') return lower === 6;
  return figure === 'agitatedSpaces' && (lower + 1) * figures.agitationCost > 75;
}

// For a longer run: FIGURE_SETS=20 adds that many random sets.
const random = Array.from({ length: Number(process.env.FIGURE_SETS ?? 0) }, (_, seed) => {
  const { int } = dice(seed);
  return figuresBy(({ min, max }) => int(min, max));
});

describe.each([LOWEST, HIGHEST, ...random])('under %j', { tags: 'long' }, (figures) => {
  const options = { rules: { preset: 'second-edition', ...figures }, skip: /circumstances/ };

  test('the oracle holds', async () => {
    const only = /Pacification|Agitation|Commitment/;
    expect(await conform(oracleEngine, { ...options, only })).toMatchObject({ passed: true, findings: [] });
  });

  test.each(Object.keys(FIGURES))(
    'an engine is caught if %s is off by one, or as printed',
    async (figure) => {
      const right = figures[figure];
      for (const wrong of new Set([right - 1, right + 1, FIGURES[figure].printed])) {
        if (wrong === right || wrong < 0 || looksAlike(figure, wrong, figures)) continue;
        const engine = keepingTo({ [figure]: wrong });
        const { passed } = await conform(engine, { ...options, only: topicOf(figure), bail: true });
        expect(passed, `${wrong} for ${right}`).toBe(false);
      }
    },
  );
});
