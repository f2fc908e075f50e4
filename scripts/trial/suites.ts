import { appendFileSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inPracticeCopy, plantBugs, ROOT, run } from './workspace.ts';

export interface SuiteCounts {
  tests: number;
  /** Tests that fail on the correct code. They are left out of the mutation run, unedited. */
  failing: number;
  mutants: number;
  escaped: string[];
  /** The invented bugs that the suite misses. This was not in the plan. */
  patchesMissed: string[];
}

const SUITES = join(ROOT, 'trial/suites');

function deselect(ids: string[]): string {
  return `def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if item.nodeid not in ${JSON.stringify(ids)}]
`;
}

function measure(suite: string): SuiteCounts {
  return inPracticeCopy((project) => {
    const tests = join(project, 'tests');
    rmSync(tests, { recursive: true });
    cpSync(join(SUITES, suite, 'test_parking.py'), join(tests, 'test_parking.py'));

    const printed = run(project, ['pytest', '-v', '--tb=no'], [0, 1]);
    const results = [...printed.matchAll(/^(tests\/.*) (PASSED|FAILED|ERROR) +\[ *\d+%\]$/gm)];
    const failing = results.filter(([, , result]) => result !== 'PASSED').map(([, id = '']) => id);
    appendFileSync(join(tests, 'conftest.py'), deselect(failing));
    // A suite that is still red would seem to catch every mutant.
    run(project, ['pytest', '-q']);
    const missed = plantBugs(project).bugs.filter(({ outcome }) => outcome === 'escaped');

    run(project, ['mutmut', 'run']);
    const listed = run(project, ['mutmut', 'results', '--all', 'true']);
    const mutants = [...listed.matchAll(/^ *(\S+): (.+)$/gm)];
    const odd = mutants.find(
      ([, , fate = '']) => !/^(killed|timeout|survived|no tests)$/.test(fate),
    );
    if (odd) throw new Error(`${suite}: no test judged ${odd[0].trim()}. Run the trial again.`);
    const escaped = mutants.filter(([, , fate]) => fate === 'survived' || fate === 'no tests');
    return {
      tests: results.length,
      failing: failing.length,
      mutants: mutants.length,
      escaped: escaped.map(([, name = '']) => name),
      patchesMissed: missed.map(({ patch }) => basename(patch)),
    };
  });
}

export function measureSuites(): Record<string, SuiteCounts> {
  return Object.fromEntries(readdirSync(SUITES).map((suite) => [suite, measure(suite)]));
}
