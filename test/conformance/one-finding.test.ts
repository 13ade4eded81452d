// @module-tag long
import { beforeAll, expect, test } from 'vitest';
import { casesReaching, OTHER_RULINGS, oracleWith, oracleWithOnly } from './faulty.js';
import { conformOn } from './made.js';

const STRAYS = [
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
];

const RARE = [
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
];

let reaching;
beforeAll(async () => {
  const always = [...STRAYS.map(([fault]) => fault), ...Object.keys(OTHER_RULINGS)].map((fault) => [fault]);
  reaching = await casesReaching([...always, ...RARE]);
});

const findingsOf = async (fault, engine = oracleWith(fault)) =>
  (await conformOn(reaching.get(fault), engine)).findings;

test.each(STRAYS)('where %s, that is the one finding', async (fault, words) => {
  const findings = await findingsOf(fault);
  expect(findings).toMatchObject([{ message: expect.stringMatching(words) }]);
  expect(findings[0].message).not.toMatch(/should be \d|shows only/);
});

test.each(RARE)('“%s”, only with %s, is one finding that names it', async (fault, circumstance, words) => {
  expect(await findingsOf(fault, oracleWithOnly(fault, circumstance))).toMatchObject([
    { message: expect.stringMatching(words) },
  ]);
});

test.each(Object.keys(OTHER_RULINGS))(
  'an engine that differs on “%s” is told that this is a ruling',
  async (words) => {
    const findings = await findingsOf(words);
    expect(findings.length).toBeGreaterThan(0);
    for (const finding of findings)
      expect(finding).toMatchObject({ ruling: true, message: expect.stringContaining(words) });
  },
);
