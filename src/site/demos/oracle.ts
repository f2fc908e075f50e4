import demo from '../../../content/demos/oracle.json' with { type: 'json' };
import type { Language } from '../../text/language.ts';
import { fill } from '../../text/fill.ts';
import { passes } from './run.ts';
import { allStates, type State } from './states.ts';

type Verdict = 'accepted' | 'blamed' | 'caught' | 'escaped';

interface OracleRun {
  /** Which assertions are on. */
  state: State;
  /** One for each version. */
  verdicts: Verdict[];
  caught: number;
  lesson: 'empty' | 'gap' | 'sound' | 'misleading' | 'impossible';
}

export interface Oracle {
  assertions: { id: string; on: boolean; code: string }[];
  /** `results` says whether the version passes each assertion. */
  versions: { id: string; faulty: boolean; code: string; results: boolean[] }[];
  runs: OracleRun[];
}

function lessonOf(state: State, verdicts: Verdict[]): OracleRun['lesson'] {
  if (!state.includes(true)) return 'empty';
  const escapes = verdicts.includes('escaped');
  if (verdicts.includes('blamed')) return escapes ? 'misleading' : 'impossible';
  return escapes ? 'gap' : 'sound';
}

/** Runs every assertion against every version. `valueOf` gives the facts of the example. */
export function oracle(language: Language, valueOf: (fact: string) => number): Oracle {
  const name = demo.name[language];
  const assertions = demo.assertions.map(({ id, on, given, expects }) => ({
    id,
    on,
    code: fill(`${name}(${given}) === ${expects}`, valueOf),
  }));
  const versions = demo.versions.map(({ id, faulty, returns }) => {
    const code = `return ${fill(returns, valueOf)}`;
    const program = `function ${name}(${demo.parameter}) { ${code} }`;
    const results = assertions.map((assertion) => passes(program, `assert(${assertion.code})`));
    return { id, faulty, code, results };
  });

  const runs = allStates(assertions.length).map((state): OracleRun => {
    const verdicts = versions.map(({ faulty, results }): Verdict => {
      const rejected = results.some((passed, index) => state[index] && !passed);
      if (faulty) return rejected ? 'caught' : 'escaped';
      return rejected ? 'blamed' : 'accepted';
    });
    const caught = verdicts.filter((verdict) => verdict === 'caught').length;
    return { state, verdicts, caught, lesson: lessonOf(state, verdicts) };
  });
  return { assertions, versions, runs };
}
