import { expect, test } from 'vitest';
import { censusOf, describeLimits, describeRules, explainTies, playbook, positionOf } from 'fitl-coup';
import { at, commit, END_CARD, pass, PASSES, play, table, TO, troops } from '../helpers/games.js';

const event = table({ cards: { played: 1, upcoming: [] } });
const deserting = table({
  cards: { played: 129 },
  spaces: { hue: { pieces: { arvnTroops: 1, arvnPolice: 2 } } },
});
const second = table({ rules: 'second-edition', casualties: { usTroops: 2 } });
const rotated = [...TO.commitment, commit('casualties', 'hue', 2)];

// prettier-ignore
test.each([
  ['awaitingCard', 'cardBoundary', '2.3.7', 'host', [], event, [END_CARD]],
  ['eventCard', 'cardBoundary', '2.3.7', 'host', [], event, []],
  ['desertion', 'cardBoundary', '2.4', 'arvn', ['1 space left'], deserting, []],
  ['sabotage', 'coupResources', '6.2.1', 'vc', ['1 marker left'], table({ spaces: { hue: { terror: 14 } } }), []],
  ['pacifyUS', 'coupSupport', '6.3.1', 'us', ['3 Resources a step', '4 spaces left'], table(), []],
  ['pacifyARVN', 'coupSupport', '6.3.1', 'arvn', ['3 Resources a step', '2 spaces left'], playbook.position, playbook.events.slice(0, 5)],
  ['agitateVC', 'coupSupport', '6.3.2', 'vc', ['1 Resource a step', '3 spaces left'], playbook.position, playbook.events.slice(0, 7)],
  ['redeployARVNTroops', 'coupRedeploy', '6.4.2', 'arvn', [], table(), TO.redeployARVNTroops],
  ['redeployARVNPolice', 'coupRedeploy', '6.4.2', 'arvn', [], table(), TO.redeployARVNPolice],
  ['redeployNVA', 'coupRedeploy', '6.4.3', 'nva', [], table(), TO.redeployNVA],
  ['rotation', 'coupCommitment', '6.5', 'us', ['2 Troops to place'], second, TO.commitment],
  ['commitment', 'coupCommitment', '6.5', 'us', ['8 Troops and 2 Bases left to move'], second, rotated],
  ['withdrawal', 'coupCommitment', '6.5', 'vc', ['1 Population left to shift'], second, [...rotated, commit('hue', 'available', 2), pass('us')]],
  ['gameOver', 'cardBoundary', '7', null, [], table({ patronage: 75 }), []],
])('the view at %s', (step, phase, rule, acts, limits, position, events) => {
  const view = play(position, events);
  expect(view).toMatchObject({ step, phase, rule, acts, question: expect.stringMatching(/\w\.$/) });
  expect(describeLimits(view)).toEqual(limits);
  expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
});

test('scores and margins', () => {
  expect(play(playbook.position)).toMatchObject({ scores: { us: 42, vc: 27 }, margins: { us: -8, vc: -8 } });
});

test('Control is shown frozen while pieces move, and catches up after', () => {
  const position = table({ spaces: { pleiku: { pieces: { arvnTroops: 1 } } } });
  const moved = [...TO.redeployARVNTroops, troops('pleiku', 'hue')];
  const control = (...events) => {
    const view = play(position, moved, ...events);
    return [view.control.pleiku, view.controlIsFrozen];
  };
  expect([control(), control(PASSES.slice(3, 6)), control(PASSES.slice(3))]).toEqual([
    ['coin', true],
    [undefined, true],
    [undefined, false],
  ]);
});

test('Control is no longer frozen in Withdrawal', () => {
  expect(play(second, rotated, commit('hue', 'available', 2), pass('us')).controlIsFrozen).toBe(false);
});

test('changing a written position changes no game', () => {
  const snapshot = at(playbook.position);
  const before = JSON.stringify(positionOf(snapshot));
  const { cards, spaces, leaders, capabilities } = positionOf(snapshot);
  cards.upcoming.pop();
  leaders.pop();
  spaces.hue.pieces.usTroops = capabilities[0].card = 9;
  expect(JSON.stringify(positionOf(snapshot))).toBe(before);
});

test('a rule set is described by its preset and what differs from it', () => {
  expect(describeRules('base')).toContain('not the printed game');
  expect(describeRules({ preset: 'first-edition', rotation: false, partners: ['coin'] })).toBe(
    'first-edition (the game as printed in 2014), partners = ["coin"]',
  );
});

test('the view names the spaces that ARVN Troops must leave', () => {
  const position = table({
    spaces: { pleiku: { pieces: { arvnTroops: 1 } }, hue: { pieces: { arvnTroops: 1 } } },
  });
  expect(play(position, TO.redeployARVNTroops).mustMove).toEqual(['pleiku']);
  expect(play(position, TO.redeployARVNTroops, troops('pleiku', 'hue')).mustMove).toEqual([]);
});

test('a draft is counted even while it is invalid', () => {
  const { available, control, scores } = censusOf(table({ spaces: { hue: { pieces: { nvaTroops: 41 } } } }));
  expect([available['NVA Troops'], control.hue, scores.nva]).toEqual([-1, 'nva', 2]);
});

// On this table US is at -19, NVA at -18 and VC at -35. ARVN is at Patronage less 36.
// prettier-ignore
test.each([
  [{}, 18, ['ARVN is ahead of NVA: both are at -18, and ties go in the order VC, ARVN, NVA, US.']],
  [{ nonPlayers: ['nva'] }, 18, ['NVA is ahead of ARVN: both are at -18, and a Non-player wins a tie.']],
  [{ partners: ['coin'] }, 30, []],
])('a tie is explained under %j', (rules, patronage, sentences) => {
  expect(explainTies(at(table({ rules, patronage, cards: { coupsLeft: 1 } }), TO.commitment))).toEqual(sentences);
});

test.each([
  [{ earlyVictory: ['us'] }, 'US is ahead of ARVN: ARVN may not win in a Victory Phase.'],
  [{ nonPlayers: ['us'] }, 'US is ahead of ARVN: a Non-player that passes the check beats every player.'],
])('a winner with the lower margin is explained under %j', (rules, sentence) => {
  const saigon = { supportOpposition: 'passiveSupport', pieces: { arvnPolice: 1 } };
  expect(explainTies(at(table({ rules, patronage: 75, outOfPlay: {}, spaces: { saigon } })))).toEqual([
    sentence,
  ]);
});
