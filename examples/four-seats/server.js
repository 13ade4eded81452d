// node server.js GAME.json [PORT] [AWAY SEAT…]
//   GET  /SEAT   { at, game }
//   POST /SEAT   { at, move } or { at, undo: true }
import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { gameOf, roundMachine } from 'fitl-coup';
import { createActor } from 'xstate';
import { movesIfAway, objection, undone } from './seat.js';

const [file, port = 8064, ...away] = process.argv.slice(2);
const start = (input) => createActor(roundMachine, { input }).start();
let round = start(JSON.parse(readFileSync(file, 'utf8')));
// A count would start again with the server, and so repeat.
let at = randomUUID();
playAwaySeats();

const look = () => [200, { at, game: gameOf(round.getSnapshot()) }];

function playAwaySeats() {
  const moves = movesIfAway(round.getSnapshot(), away);
  for (const move of moves) round.send(move);
  if (moves.length) playAwaySeats();
}

function act(seat, asked) {
  const error = objection({ snapshot: round.getSnapshot(), at }, seat, asked, away);
  if (error) return [409, { error }];
  if (asked.undo) round = start(gameOf(undone(round.getSnapshot(), away)));
  else round.send(asked.move);
  playAwaySeats();
  at = randomUUID();
  // The rename leaves the old game or the new, wherever a kill falls.
  writeFileSync(`${file}.new`, JSON.stringify(gameOf(round.getSnapshot())), { flush: true });
  renameSync(`${file}.new`, file);
  return look();
}

async function answer(request) {
  if (request.method === 'POST') return act(request.url.slice(1), await json(request));
  return look();
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch(({ message }) => [400, { error: message }]);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}).listen(port, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
