import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  candidateEvents,
  choicesOf,
  coupMachine,
  dealCard,
  gameOf,
  legalEvents,
  playbook,
  previewOf,
  resume,
  roundMachine,
  stepOf,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { adviceAt, outlook, suggest } from 'fitl-coup/advice';
import {
  at,
  edit,
  END_CARD,
  pass,
  passAt,
  PASSES,
  play,
  readJson,
  refusalOf,
  reveal,
  start,
  table,
  TO,
} from '../helpers/games.js';

test.each(
  Object.entries({
    legalEvents,
    viewOf: (snapshot) => viewOf(snapshot).legal,
    choicesOf: (snapshot) => choicesOf(snapshot).moves,
    candidateEvents: (snapshot) => candidateEvents(snapshot).filter((event) => snapshot.can(event)),
    suggest: (snapshot) => suggest(snapshot).events,
  }),
)("a double tap on the pass from %s does not skip ARVN's Police", (_, movesOf) => {
  const actor = start(table());
  TO.redeployARVNTroops.forEach((event) => actor.send(event));
  const tapped = movesOf(actor.getSnapshot()).at(-1);
  [tapped, tapped].forEach((event) => actor.send(event));
  expect([tapped, stepOf(actor.getSnapshot())]).toEqual([
    passAt('redeployARVNTroops', 'arvn'),
    'redeployARVNPolice',
  ]);
});

test.each(
  Object.entries({
    legalEvents,
    viewOf: (snapshot) => viewOf(snapshot).legal,
    choicesOf: (snapshot) => choicesOf(snapshot).moves,
    candidateEvents,
  }),
)('the endCard from %s, sent twice, ends one card and starts no round', (_, movesOf) => {
  const actor = start(table({ cards: { played: 1, upcoming: [2, 128] } }));
  const tapped = movesOf(actor.getSnapshot()).find(({ type }) => type === 'endCard');
  [tapped, tapped].forEach((event) => actor.send(event));
  expect(tapped).toEqual({ type: 'endCard', card: 1 });
  expect(viewOf(actor.getSnapshot())).toMatchObject({
    step: 'eventCard',
    position: { cards: { played: 2 } },
  });
});

test("the passes of the Playbook and of the solver's lines name their steps", () => {
  const { factions } = outlook(resume(readJson('../examples/final-round.json')).snapshot);
  const steps = (events) => events.filter(({ type }) => type === 'coupPass').map(({ step }) => step);
  const round = ['pacifyUS', ...Object.keys(TO)];
  expect(steps(playbook.events)).toEqual(round);
  for (const { best } of Object.values(factions)) expect(steps(best.events)).toEqual(round.slice(0, -1));
});

test.each([
  ['has been stopped', (actor) => actor.stop()],
  ['is in error', (actor) => actor.send({})],
])('an actor that %s offers no move, and its game goes on in another', (words, end) => {
  const actor = createActor(coupMachine, { input: readJson('../examples/final-round.json') });
  actor.subscribe({ error: () => undefined });
  end(actor.start());
  const snapshot = actor.getSnapshot();
  expect(viewOf(snapshot)).toMatchObject({ acts: null, legal: [] });
  expect([
    choicesOf(snapshot),
    candidateEvents(snapshot),
    previewOf(snapshot, pass('us')),
    adviceAt(snapshot),
  ]).toEqual([{ places: [], moves: [] }, [], undefined, { step: 'pacifyUS' }]);
  expect(whyNot(snapshot, pass('us'))).toMatchObject({
    code: 'stopped',
    message: expect.stringContaining(words),
  });
  expect(whyNot(resume(gameOf(snapshot)).snapshot, pass('us'))).toBeUndefined();
});

describe('under base, a Coup card that got no round', () => {
  const position = table({ cards: { played: 125, upcoming: [], coupsLeft: 4 } });
  const skipped = [...PASSES, reveal(128)];

  test('is used up once, however often it is revealed', () => {
    const actor = start(position);
    [...skipped, reveal(128), reveal(128)].forEach((event) => actor.send(event));
    expect(viewOf(actor.getSnapshot())).toMatchObject({
      step: 'awaitingCard',
      position: { cards: { coupsLeft: 2 } },
    });
    expect(legalEvents(actor.getSnapshot())).not.toContainEqual(reveal(128));
  });

  test('does not come back after other cards, but does if the host gives it back', () => {
    expect(refusalOf(position, skipped, reveal(1), END_CARD, edit({ aid: 1 }), reveal(128))).toMatchObject({
      code: 'cardInUse',
      message: 'The next card cannot be Nguyen Van Thieu (128), which has been played.',
    });
    const mended = edit({ cards: { coupsLeft: 3, consecutiveCoupRounds: 0 } });
    expect(play(position, skipped, mended, reveal(128)).step).toBe('pacifyUS');
    expect(stepOf(at(position, skipped, reveal(1), END_CARD, reveal(1)))).toBe('eventCard');
  });
});

test("roundMachine's output says whether a round was played", () => {
  const outputOf = (input) => createActor(roundMachine, { input }).start().getSnapshot().output;
  const first = outputOf(playbook);
  const won = outputOf(table({ patronage: 75 }));
  expect([first, outputOf(dealCard(first.position, 126)), won].map(({ roundPlayed }) => roundPlayed)).toEqual(
    [true, false, true],
  );
});
