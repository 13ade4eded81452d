import { readFileSync, writeFileSync } from 'node:fs';
import { conform } from 'fitl-coup/testing';
import { adapter, options } from './adapter.js';

const file = new URL('known.json', import.meta.url);
const isUpdate = process.argv.includes('--update');
const known = isUpdate ? [] : JSON.parse(readFileSync(file, 'utf8'));
const report = await conform(adapter, { ...options, rulings: false, known });
console.log(report.text);

if (isUpdate) {
  const failing = new Set(report.findings.flatMap(({ cases }) => cases));
  writeFileSync(file, `${JSON.stringify([...failing].sort(), null, 2)}\n`);
} else if (!report.passed || report.mended.length) process.exitCode = 1;
