import { conform, conformanceCases } from 'fitl-coup/testing';
import { expect, test } from 'vitest';
import { adapter, options } from './adapter.js';
import known from './known.json';

const [shard, shards] = (process.env.SHARD ?? '1/1').split('/').map(Number);
const names = conformanceCases({ ...options, rulings: false }).map(({ name }) => name);

test.for(names.filter((_, index) => index % shards === shard - 1))('%s', async (name) => {
  const { passed, text } = await conform(adapter, { ...options, only: name, known });
  expect(passed, text).toBe(true);
});
