// @module-tag long
import { expect, test } from 'vitest';
import { conform } from 'fitl-coup/testing';
import { oracleWith, oracleWithOnly } from './faulty.js';

const rules = 'second-edition';
const messagesOf = async (engine, options) =>
  (await conform(engine, { rules, ...options })).findings.map(({ message }) => message);

test.each([
  ['it picks deserters itself', /^2\.4: ARVN should be asked here, at the step desertion/],
  ['it picks the LoCs itself', /^6\.2\.1: VC should be asked here, at the step sabotage/],
  ['ARVN never pacifies', /^6\.3\.1: ARVN should be asked here, at the step pacifyARVN/],
  ['Troops never redeploy', /^6\.4\.2: ARVN should be asked here, at the step redeployARVNTroops/],
  ['Police never redeploy', /^6\.4\.2: ARVN should be asked here, at the step redeployARVNPolice/],
  ['it has no Rotation', /^6\.5: US should be asked here, at the step rotation/],
  ['it has no Withdrawal', /^6\.5: .*VC should be asked here, at the step withdrawal/],
  ['it asks for deserters with no choice', /^2\.4: The engine adds a step, desertion, that is not due/],
  ['it always asks for the LoCs', /^6\.2\.1: The engine adds a step, sabotage, that is not due/],
  ['it always has a Withdrawal', /The engine adds a step that is not due here: it takes “VC passes”/],
])('where %s, that is the one finding', async (fault, words) => {
  const messages = await messagesOf(oracleWith(fault));
  expect(messages).toEqual([expect.stringMatching(words)]);
  expect(messages[0]).not.toMatch(/should be \d|shows only/);
});

test.each([
  ['a flipped Ky costs 4', 'final round', /Here it shows only .*in the final round/],
  ['VC agitates in five spaces', 'US has pacified', /Here it shows only after US has pacified\./],
  ['US spends below Total Econ', 'Sabotage', /Here it shows only after Sabotage\./],
  ['Police cannot go to a LoC', 'desertion', /Here it shows only on a Failed Attempt\./],
  ['NVA cannot go to a Tunnel', 'Trail lowered', /Here it shows only after the Trail was lowered\./],
  [
    'US moves 11 Troops',
    'NVA Troops have redeployed',
    /Here it shows only after NVA Troops have redeployed\./,
  ],
  ['a space holds three Bases', 'markers short', /Here it shows only when markers were short/],
  ['Irregulars stay Active', 'Trail at 0', /Here it shows only with the Trail at 0\./],
  ['Tunnels do not earn for VC', 'Cadres', /In play: unshaded Cadres \(116\)\./],
])('“%s”, only with %s, is one finding that names it', async (fault, circumstance, words) => {
  expect(await messagesOf(oracleWithOnly(fault, circumstance))).toEqual([expect.stringMatching(words)]);
});
