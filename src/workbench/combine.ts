// Imported work joins the work on the page. The file keeps its own copy, so the page's typing wins.
import { swapSides, withRuns } from './edits.ts';
import { isSame, merge, without } from './merge.ts';
import { accountOf, isSameProject, runsAbout } from './subject.ts';
import { COSTS, emptyAnnotations, isBlankAccount, isEmpty, SIDES } from './work.ts';
import type { Account, Annotations, Work } from './work.ts';

/** `mine`, with its blank fields filled from `theirs`. */
function filled(mine: Account, theirs: Account): Account {
  const blank = emptyAnnotations();
  const typedIn = structuredClone(mine.typedIn);
  // An emptied field still has its language, which would pass for an edit.
  for (const side of SIDES) {
    for (const cost of COSTS.filter((one) => mine.costs[side][one] === '')) {
      Reflect.deleteProperty(typedIn?.[side] ?? {}, cost);
    }
  }
  return accountOf(merge(blank, { ...blank, ...mine, typedIn }, { ...blank, ...theirs }));
}

function accountsIn(notes: Annotations): Account[] {
  return [accountOf(notes), ...(notes.otherAccounts ?? [])];
}

function isSwapped({ runs: a }: Work, { runs: b }: Work): boolean {
  return !isSame(a.before, b.before) && isSame(a.before, b.after) && isSame(a.after, b.before);
}

/** The runs of `imported`, with all that was typed and marked in either. */
export function combine(work: Work, imported: Work): Work {
  if (isEmpty(work)) return imported;
  const page = isSwapped(work, imported) ? swapSides(work) : work;
  const { runs, notes, retired = [] } = withRuns(page, imported.runs);
  const [ofMine, ofTheirs] = [notes, imported.notes].map((one) => runsAbout(one, runs)[0]);
  const isShared = ofMine
    ? ofMine === ofTheirs
    : !notes.subject?.length || !imported.notes.subject?.length;
  const accounts = accountsIn(imported.notes);
  for (const mine of accountsIn(notes).filter((account) => !isBlankAccount(account))) {
    const index = accounts.findIndex((theirs) => isSameProject(mine, theirs));
    // The two accounts on show may be about one project without naming the same functions.
    const at = index === -1 && isSame(mine, accountOf(notes)) && isShared ? 0 : index;
    const theirs = accounts[at];
    if (theirs) accounts[at] = filled(mine, theirs);
    else accounts.push(mine);
  }
  const [shown, ...others] = accounts;
  return {
    runs,
    notes: {
      ...notes,
      ...shown,
      otherAccounts: others.length > 0 ? others : undefined,
      marks: { ...imported.notes.marks, ...notes.marks },
      layers: [...notes.layers, ...without(imported.notes.layers, notes.layers)],
    },
    retired: [...retired, ...(imported.retired ?? [])],
  };
}
