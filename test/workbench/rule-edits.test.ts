import { expect, test } from 'vitest';
import { parsePosition, positionOf, replay, ruleSetOf, scenarios } from 'fitl-coup';
import { drafted } from '../../workbench/src/edit/draft';
import { withOption } from '../../workbench/src/edit/patch';
import { newGame } from '../../workbench/src/game/game';
import { fileOf } from '../../workbench/src/game/timeline';
import { upToDate } from '../../workbench/src/library/entry';
import * as actions from '../../workbench/src/page/actions';
import { showing, snapshotOf } from '../../workbench/src/page/context';
import { edit, reveal } from '../helpers/games.js';

const SOLO = { nonPlayers: ['nva', 'vc'], noEarnings: ['vc'] };
const solo = { preset: 'first-edition', ...SOLO };

const after = (page, action, event) => ({ ...page, ...actions[action](page, event) });
const pageAt = (rules, events, cursor) =>
  showing(newGame({ position: parsePosition({ ...scenarios.full, rules }), events }, cursor));
const drafting = (page, rules) => after(after(page, 'startDraft'), 'change', { step: { rules } });
const edited = (page, rules) => after(drafting(page, rules), 'apply');

/** The rule set at the end of the line, as its downloaded file gives it. */
const rulesAtEnd = ({ timeline }) => ruleSetOf(replay(fileOf(timeline)).position.rules);

test.each([
  ['between cards', []],
  ['in mid-round', [reveal(128)]],
  ['in a round that an edit began', [edit({ cards: { played: 128 } })]],
])('%s, the editor takes an option away and leaves the others', (_, events) => {
  const page = edited(pageAt(solo, events), withOption(solo, 'noEarnings', []));
  expect(page.timeline.events[0].table.rules).toEqual({ noEarnings: null });
  expect(positionOf(snapshotOf(page)).rules).toEqual({ preset: 'first-edition', nonPlayers: ['nva', 'vc'] });
});

test('an option that was ticked and later unticked follows another edition', () => {
  const ticked = withOption('first-edition', 'rotation', true);
  const page = edited(edited(pageAt('first-edition', []), ticked), withOption(ticked, 'rotation', false));
  expect(rulesAtEnd(page).rotation).toBe(false);
  expect(rulesAtEnd(after(page, 'choosePreset', { preset: 'second-edition' })).rotation).toBe(true);
});

test.each([
  ['no edit', []],
  ['an edit of an option', [edit({ rules: { rotation: true } })]],
  ['an edit to a preset', [edit({ rules: 'base' })]],
])('a solo game with %s keeps its options under another edition', (_, events) => {
  const page = after(pageAt(solo, events), 'choosePreset', { preset: 'second-edition' });
  expect(rulesAtEnd(page)).toEqual(ruleSetOf({ preset: 'second-edition', ...SOLO }));
});

test('an earlier correction outlasts a later edit of another option, and is told of one of the same', () => {
  const later = edited(pageAt('first-edition', []), { preset: 'first-edition', rotation: true });
  const start = after(later, 'goTo', { cursor: 0 });
  expect(drafted(drafting(start, solo)).correction.overruled).toEqual([]);
  expect(rulesAtEnd(edited(start, solo))).toEqual(ruleSetOf({ ...solo, rotation: true }));

  const removed = pageAt('first-edition', [edit({ rules: { nonPlayers: null } })], 0);
  expect(drafted(drafting(removed, solo)).correction.overruled).toEqual([
    { move: 2, path: 'rules.nonPlayers' },
  ]);
});

test('in library version 1, the last edit of the rule set is all of it, in mid-round too', () => {
  const rules = { rotation: true, nonPlayers: ['vc'] };
  const moves = [
    { edit: { rules: { rotation: true, noEarnings: ['vc'] } } },
    { event: reveal(128) },
    { edit: { rules } },
  ];
  const lines = [{ name: 'First line', position: parsePosition(scenarios.full), moves }];
  const spot = { line: 0, cursor: 3, since: 3, deleted: [], ticked: [] };
  const page = showing(upToDate({ lines, spot, past: [], future: [] }));
  expect(rulesAtEnd(page)).toEqual(ruleSetOf({ preset: 'base', ...rules }));
});
