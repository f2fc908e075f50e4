// Converts saved work of version 1, in which an example took the place of the reader's own work.
import { isEscape, type Module, type Mutant, type Run } from '../reports/model.ts';
import { CONVENTIONS } from '../text/language.ts';
import { readingsOf } from './amounts.ts';
import { readWhole } from './layers.ts';
import { markId } from './marks.ts';
import { merge } from './merge.ts';
import { subjectOf } from './subject.ts';
import { COSTS, emptyAnnotations, isExample, runsIn, SIDES } from './work.ts';
import type { Annotations, NamedRun, Runs, Work } from './work.ts';

type Marks = Annotations['marks'];

export interface WorkV1 extends Work {
  /** The reader's work as the example found it, and the annotations as the example filled them. */
  aside?: { runs: Runs; notes: Annotations; filled: Annotations };
}

/** The first release filled these in for an example, and kept no record of having done so. */
const FIRST_CHANGES = [
  'Added tests of limits and invalid input',
  'Novos testes de limites e entradas inválidas',
];
const FIRST_TESTS = { before: '6', after: '31' };

function oldMarkId({ id, fingerprints }: Module, { key }: Mutant): string {
  const [any = '-'] = Object.values(fingerprints);
  return `${id} ${fingerprints.syntax ?? fingerprints.text ?? any} ${key}`;
}

/** Renames the old marks that are on `runs`. The others wait for their run to be loaded. */
export function upgradeMarks(marks: Marks, runs: Run[]): Marks {
  const upgraded = { ...marks };
  for (const module of runs.flatMap(({ modules }) => modules)) {
    for (const mutant of module.mutants.filter(({ outcome }) => isEscape(outcome))) {
      const old = oldMarkId(module, mutant);
      if (!marks[old]) continue;
      upgraded[markId(module, mutant)] ??= marks[old];
      Reflect.deleteProperty(upgraded, old);
    }
  }
  return upgraded;
}

/** A cost that is now refused for its two readings keeps the one that version 1 gave it. */
function upgradeCosts(notes: Annotations): Annotations['costs'] {
  const costs = structuredClone(notes.costs);
  for (const side of SIDES) {
    for (const cost of COSTS) {
      const text = costs[side][cost];
      const language = notes.typedIn?.[side]?.[cost];
      const readings = language && readingsOf(text, language, cost);
      const isGrouped = language && text.includes(CONVENTIONS[language].group);
      const plain = language ? readings?.[isGrouped ? 'whole' : 'decimal'] : readWhole(text);
      costs[side][cost] = String(plain ?? text);
    }
  }
  return costs;
}

/** Timeouts are now judged from the outcomes, for every tool. */
function upgradeRun(named: NamedRun): NamedRun {
  const caveats = named.run.caveats?.filter(({ code }) => String(code) !== 'gremlins-timeouts');
  return caveats ? { ...named, run: { ...named.run, caveats } } : named;
}

function upgraded(stored: Runs, notes: Annotations): Work {
  const runs: Runs = {};
  for (const side of SIDES) if (stored[side]) runs[side] = upgradeRun(stored[side]);
  const marks = upgradeMarks(
    notes.marks,
    runsIn(runs).map(({ run }) => run),
  );
  return {
    runs,
    notes: { ...notes, marks, costs: upgradeCosts(notes), subject: subjectOf(runsIn(runs)) },
  };
}

function filledByFirstRelease({ change }: Annotations): Annotations {
  const filled = { ...emptyAnnotations(), change: FIRST_CHANGES.includes(change) ? change : '' };
  for (const side of SIDES) filled.costs[side].tests = FIRST_TESTS[side];
  return filled;
}

/** The reader's own work, and the example if one was open. */
export function upgrade({ runs, notes, aside }: WorkV1): { own: Work; example?: Work } {
  const shown = upgraded(runs, notes);
  if (!isExample(shown)) return { own: shown };
  const blank = emptyAnnotations();
  // The marks, the layers and what was typed over the example were the reader's too. The typing
  // fills only the fields that their own work left blank.
  const typed = merge(aside?.filled ?? filledByFirstRelease(notes), notes, blank);
  const own = upgraded(aside?.runs ?? {}, merge(blank, aside?.notes ?? blank, typed));
  const isOnExampleOnly = (id: string): boolean => id in notes.marks && !(id in shown.notes.marks);
  const marks = Object.entries(own.notes.marks).filter(([id]) => !isOnExampleOnly(id));
  return {
    own: { ...own, notes: { ...own.notes, marks: Object.fromEntries(marks) } },
    example: shown,
  };
}
