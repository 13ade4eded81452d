import { declareValuePlugin, PluginKind } from '@stryker-mutator/api/plugin';

// Leaves out the wording of refusals, which is each condition's `why` and the `say…` helpers.
const isWording = ({ node }) => node.key?.name === 'why' || /^say[A-Z]/.test(node.id?.name ?? '');

export const strykerPlugins = [
  declareValuePlugin(PluginKind.Ignore, 'wording', {
    shouldIgnore: (path) => (isWording(path) ? 'Wording' : undefined),
  }),
];
