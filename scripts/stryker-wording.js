import { declareValuePlugin, PluginKind } from '@stryker-mutator/api/plugin';

// Leaves out wording: each `why` and `about`, and the `say…` helpers.
const isWording = ({ node }) =>
  ['why', 'about'].includes(node.key?.name) || /^say[A-Z]/.test(node.id?.name ?? '');

export const strykerPlugins = [
  declareValuePlugin(PluginKind.Ignore, 'wording', {
    shouldIgnore: (path) => (isWording(path) ? 'Wording' : undefined),
  }),
];
