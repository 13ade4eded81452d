import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { playbook, replay, resume, viewOf } from 'fitl-coup';
import { handle } from '../../examples/four-seats/stateless.js';
import { ROOT, scratch } from '../helpers/command.js';
import { pass, us } from '../helpers/games.js';

const FOLDER = join(ROOT, 'examples/four-seats');
const { write } = scratch();

/** Each gives a way to look and to ask as a seat, to lose all memory, and to read the save. */
const SERVERS = {
  async server(away = []) {
    const file = write('game.json', playbook.position);
    let child, url;
    async function start() {
      child = spawn(process.execPath, [join(FOLDER, 'server.js'), file, '0', ...away]);
      url = String((await once(child.stdout, 'data'))[0]).trim();
    }
    onTestFinished(() => child.kill());
    await start();
    return {
      look: async (seat) => (await fetch(url + seat)).json(),
      ask: async (seat, asked) =>
        (await fetch(url + seat, { method: 'POST', body: JSON.stringify(asked) })).json(),
      kill: async () => (child.kill('SIGKILL'), await once(child, 'exit'), start()),
      saved: () => JSON.parse(readFileSync(file, 'utf8')),
    };
  },
  stateless(away) {
    let store = JSON.stringify({ game: playbook.position });
    function ask(seat, asked) {
      const answer = handle(JSON.parse(store), seat, asked, away);
      if (!answer.error) store = JSON.stringify(answer);
      return answer;
    }
    return {
      look: (seat) => ask(seat),
      ask,
      kill: () => 0,
      saved: () => JSON.parse(store).game,
    };
  },
};

function seen({ at, game }) {
  const { acts, scores } = viewOf(resume(game).snapshot);
  return { at, moves: game.events.length, acts, scores };
}

describe.each(Object.keys(SERVERS))('the %s example', (kind) => {
  test('plays the Playbook round across a kill', async () => {
    const { look, ask, kill, saved } = await SERVERS[kind]();
    for (const [index, event] of playbook.events.entries()) {
      if (index === 12) await kill();
      const { at, acts } = seen(await look('us'));
      expect((await ask(acts, { at, move: event })).game.events).toHaveLength(index + 1);
    }
    const whole = { ...playbook, machine: 'roundMachine' };
    expect([saved(), (await look('vc')).game]).toEqual([whole, whole]);
  });

  test("takes a seat's move on its turn only, and once", async () => {
    const { look, ask } = await SERVERS[kind]();
    const { at } = await look('us');
    expect(await ask('vc', { at, move: us('saigon') })).toEqual({ error: 'It is not your turn.' });
    expect((await ask('us', { at, move: us('hue') })).error).toContain('Terror');
    expect((await ask('us', { at, move: { type: 'xstate.stop' } })).error).toContain('not an event');
    await ask('us', { at, move: us('saigon') });
    expect((await ask('us', { at, move: us('saigon') })).error).toContain('moved on');
  });

  test('takes a seat in any case', async () => {
    const { look, ask } = await SERVERS[kind](['Us']);
    const { at, acts } = seen(await look('ARVN'));
    expect([acts, seen(await ask('ARVN', { at, move: pass('arvn') })).acts]).toEqual(['arvn', 'vc']);
  });

  test('lets a seat undo its own last move, for good', async () => {
    const { look, ask, kill } = await SERVERS[kind]();
    const first = { at: (await look('us')).at, move: pass('us') };
    expect(await ask('us', { at: first.at, undo: true })).toEqual({ error: 'The last move is not yours.' });
    const { at } = await ask('us', first);
    expect(await ask('arvn', { at, undo: true })).toEqual({ error: 'The last move is not yours.' });
    await ask('us', { at, undo: true });
    expect((await ask('us', first)).error).toContain('moved on');
    await kill();
    expect((await ask('us', first)).error).toContain('moved on');
    expect(seen(await look('us'))).toMatchObject({ moves: 0, acts: 'us' });
  });

  test('plays the seats that are away, and an undo takes their moves back too', async () => {
    const { look, ask, kill, saved } = await SERVERS[kind](['us', 'arvn', 'nva']);
    const { at, moves, acts, scores } = seen(await look('vc'));
    // In the Playbook, Saigon gives 6, Da Nang 2 and Kontum 2. Hue only reaches Neutral.
    expect([acts, scores.us]).toEqual(['vc', 42 + 10]);
    const end = seen(await ask('vc', { at, move: pass('vc') }));
    expect([end.acts, replay(saved()).step]).toEqual([null, 'awaitingCard']);
    await kill();
    const undone = seen(await ask('vc', { at: (await look('vc')).at, undo: true }));
    expect(undone).toMatchObject({ moves, acts: 'vc' });
    expect(await ask('vc', { at: undone.at, undo: true })).toEqual({ error: 'The last move is not yours.' });
  });
});

test('the server says what is wrong with its arguments, and how it is used', async () => {
  const file = write('game.json', playbook.position);
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => taken.close());
  await once(taken, 'listening');
  for (const [args, reason] of [
    [[], 'Name a game file'],
    [[`${file}.missing`], 'no such file'],
    [[write('bad.json', { ...playbook.position, aid: 99 })], 'aid: must be'],
    [[file, 'nva', 'vc'], 'nva is not a port'],
    [[file, '70000'], '70000 is not a port'],
    [[file, taken.address().port], 'address already in use'],
    [[file, '0', 'nv'], 'nv is not a seat: us, arvn, nva, vc'],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [join(FOLDER, 'server.js'), ...args], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(`${reason}.*\nUsage: node server.js .*\n$`)]);
  }
});
