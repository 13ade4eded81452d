import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { conform } from 'fitl-coup/testing';
import { build } from 'vite';

// A Stryker test runner whose only test is `conform` on the oracle. Under vitest each mutant would make the cases anew.

const PRESETS = ['second-edition', 'base', 'first-edition'];

class ConformRunner {
  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    const lib = { entry: 'test/oracle/engine.ts', name: 'oracle', formats: ['iife'] };
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'silent',
      build: { lib, write: false, minify: false },
    });
    // Evaluated for each mutant, since some change the oracle's tables.
    this.load = new Function(`${output[0].code}; return oracle.oracleEngine;`);
  }

  /** The first failure with this mutant in place, if there is one. */
  async failure(activeMutant) {
    globalThis.__stryker__ = { activeMutant };
    for (const rules of PRESETS) {
      const { findings } = await conform(this.load(), { rules, bail: true });
      if (findings.length) return findings[0].message;
    }
  }

  async dryRun() {
    const started = Date.now();
    const failureMessage = await this.failure();
    const test = { id: '0', name: 'conform', status: failureMessage ? 1 : 0, failureMessage };
    return { status: 'complete', tests: [{ ...test, timeSpentMs: Date.now() - started }] };
  }

  async mutantRun({ activeMutant }) {
    // A mutant that cannot even load is not one that `conform` found.
    const failureMessage = await this.failure(activeMutant.id).catch((error) => error);
    if (failureMessage instanceof Error) return { status: 'error', errorMessage: failureMessage.message };
    return failureMessage
      ? { status: 'killed', killedBy: ['0'], failureMessage, nrOfTests: 1 }
      : { status: 'survived', nrOfTests: 1 };
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'conform', ConformRunner)];
