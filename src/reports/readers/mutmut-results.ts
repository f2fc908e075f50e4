import { linesOf } from '../input/text.ts';
import type { Module, Outcome } from '../model.ts';
import { ReportError } from '../problem.ts';
import { idOf, moduleIn, MUTMUT, mutantOf, parseName, TOP_PACKAGE } from './mutmut-name.ts';
import type { MutmutName } from './mutmut-name.ts';
import type { Reader } from './reader.ts';

const OUTCOME_BY_STATUS = new Map<string, Outcome>([
  ['killed', 'killed'],
  ['survived', 'survived'],
  ['no tests', 'uncovered'],
  ['timeout', 'timeout'],
  ['suspicious', 'error'],
  ['segfault', 'error'],
  ['caught by type check', 'error'],
  ['skipped', 'ignored'],
  ['not checked', 'pending'],
  ['check was interrupted by user', 'pending'],
]);

/** The signs in the list that `mutmut run NAME` prints. */
const STATUS_BY_SIGN = new Map([
  ['🎉', 'killed'],
  ['🙁', 'survived'],
  ['🫥', 'no tests'],
  ['⏰', 'timeout'],
  ['🤔', 'suspicious'],
  ['💥', 'segfault'],
  ['🧙', 'caught by type check'],
  ['🔇', 'skipped'],
  ['?', 'not checked'],
  ['🛑', 'check was interrupted by user'],
]);

/** A result, or what is left of one. Prompts and tracebacks have a space before the name. */
const RESULT = /^[^\s:]*__mutmut/;
const SIGNED = /^([?\p{Emoji_Presentation}])\uFE0F? +(\S+)$/u;
const ANY_RESULT =
  /^[^\S\r\n]*(?:[^\s:"]+__mutmut_\d+[^\S\r\n]*:|\p{Emoji_Presentation}\uFE0F? +\S+__mutmut_\d)/mu;
const LOGS = /\.(?:txt|log|out)$/i;

interface Result {
  name: MutmutName;
  label: string;
  outcome: Outcome;
  crashed: boolean;
}

/** The name and the status on a line of either list. */
function partsOf(line: string): (string | undefined)[] | undefined {
  const [, sign, label] = SIGNED.exec(line) ?? [];
  if (sign && label?.includes('__mutmut')) return [label, STATUS_BY_SIGN.get(sign)];
  return RESULT.test(line) ? line.split(':', 2).map((part) => part.trim()) : undefined;
}

/** What `mutmut results` prints, with or without `--all true`, and the list of `mutmut run NAME`. */
export const mutmutResults: Reader = {
  names: LOGS,
  lastResort: LOGS,
  recognizes: ({ text }) => text.includes('__mutmut_') && ANY_RESULT.test(text),
  read(file) {
    const results = new Map<string, Result>();
    let listsKills = false;
    for (const [index, raw] of linesOf(file).entries()) {
      const line = raw.trim();
      const parts = partsOf(line);
      if (!parts) continue;
      const [label = '', status = ''] = parts;
      const name = parseName(label);
      const outcome = OUTCOME_BY_STATUS.get(status.toLowerCase().replace(/\s+/g, ' '));
      if (!name || !outcome)
        throw new ReportError('bad-line', { file: file.name, line: index + 1 });
      listsKills ||= outcome === 'killed' || !line.startsWith(label);
      // The same line twice is `results` followed by `results --all true`.
      const earlier = results.get(idOf(name))?.outcome ?? outcome;
      if (earlier !== outcome) {
        const isTwin = name.module === TOP_PACKAGE && [earlier, outcome].includes('pending');
        if (!isTwin) throw new ReportError('several-runs', { files: file.name });
        if (outcome === 'pending') continue;
      }
      results.set(idOf(name), {
        name,
        label,
        outcome,
        crashed: outcome === 'error' && !/type check/i.test(status),
      });
    }
    const modules = new Map<string, Module>();
    for (const { name, label, outcome, crashed } of results.values()) {
      moduleIn(modules, name.module).mutants.push({
        ...mutantOf(name, label, outcome),
        ...(crashed && { unjudged: true }),
      });
    }
    return { tool: MUTMUT, modules: [...modules.values()], survivorsOnly: !listsKills };
  },
};
