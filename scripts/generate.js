import { writeFileSync } from 'node:fs';
import { findExamples } from './examples/examples.js';
import { generatedFiles } from './generated.js';

for (const [path, text] of Object.entries(await generatedFiles())) writeFileSync(path, text);

// Shrinking these takes about two minutes, so the tests do not make them again: they play each one.
const examples = (await findExamples()).map((example) => `${JSON.stringify(example)}\n`);
writeFileSync('workbench/src/examples/examples.jsonl', examples.join(''));
