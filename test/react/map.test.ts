import { expect, test } from 'vitest';
import { scenarios, SPACE_IDS, SPACES } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { CORNERS, neighbourOf, PLACES, SITES, TOWNS } from '../../src/react/map/geography';
import { OUTLINES } from '../../src/react/map/outlines';
import { shortName } from '../../src/react/map/describe-place';

const ofKind = (kind) => SPACE_IDS.filter((id) => SPACES[id].kind === kind);
const pointsOf = (id) => OUTLINES[id].match(/[-\d.]+ [-\d.]+/g);

function contains(id, [x, y]) {
  const corners = SITES[id].through.map((corner) => CORNERS[corner]);
  const crossed = corners.filter(([ax, ay], index) => {
    const [bx, by] = corners.at(index - 1);
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

test.each(ofKind('province'))('the pieces of %s stand in it, and in no other Province', (id) => {
  expect(ofKind('province').filter((other) => contains(other, SITES[id].at))).toEqual([id]);
});

test.each(ofKind('loc'))('%s runs through the Cities and towns that it is named for, and no others', (id) => {
  const stops = SITES[id].through.flatMap((corner) => [
    ...ofKind('city').flatMap((city) => (SITES[city].at === CORNERS[corner] ? SPACES[city].name : [])),
    ...TOWNS.flatMap((town) => (town.corner === corner ? town.name : [])),
  ]);
  expect(stops).toEqual(SPACES[id].ends);
});

test('neighbours draw their border through the same points', () => {
  const gaps = ofKind('province').flatMap((a) =>
    ofKind('province').flatMap((b) => {
      const ends = SITES[a].through.filter((corner) => SITES[b].through.includes(corner));
      const shared = new Set(pointsOf(a).filter((point) => pointsOf(b).includes(point)));
      return ends.length > 1 && shared.size <= ends.length ? `${a} and ${b}` : [];
    }),
  );
  expect(gaps).toEqual([]);
});

test('the arrow keys reach every place', () => {
  const reached = new Set(['saigon']);
  for (const place of reached)
    for (const way of ['Up', 'Down', 'Left', 'Right'])
      reached.add(neighbourOf(place, `Arrow${way}`) ?? place);
  expect(reached).toEqual(new Set(PLACES));
});

test('the file reader reads every name that the map shortens', () => {
  const areas = [...ofKind('city'), ...ofKind('province')];
  const read = (id) =>
    readGame(JSON.stringify({ ...scenarios.full, spaces: { [shortName(id)]: { terror: 1 } } })).game.position
      .spaces;
  expect(areas.flatMap((id) => Object.keys(read(id)))).toEqual(areas);
});
