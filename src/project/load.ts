import { resolveClaims } from '../evidence/claim.ts';
import { resolveFacts } from '../evidence/resolve.ts';
import { EVIDENCE_LEVELS } from '../evidence/schema/common.ts';
import { perLanguage } from '../text/language.ts';
import { parseEntry, type Entry } from './entry.ts';
import type { Project } from './project.ts';

/** The text of each file, by its path in the project. */
export type Files = ReadonlyMap<string, string>;

/** Builds the project from files in memory. A caller that loads often passes a caching `parse`. */
export function loadProject(
  files: Files,
  parse: (path: string, text: string) => Entry = parseEntry,
): Project {
  const project: Project = {
    datasets: new Map(),
    facts: new Map(),
    claims: new Map(),
    sources: new Map(),
    terms: new Map(),
    flow: { actors: {}, steps: [], loops: [], exits: [], sidePaths: [] },
    guide: { steps: [] },
    groups: {},
    units: {},
    names: { names: [], labels: [] },
    strings: perLanguage(() => new Map()),
    notes: perLanguage(() => new Map()),
    dataFiles: new Map(),
    unreadable: new Set(),
    faults: [],
    problems: [],
  };
  for (const [path, text] of files) {
    const { problems, addTo } = parse(path, text);
    project.problems.push(...problems);
    if (addTo) addTo(project);
    else project.unreadable.add(path);
  }
  const { facts, faults } = resolveFacts(project.datasets, tallies(project));
  return { ...project, facts, faults, claims: resolveClaims(project.datasets, facts) };
}

function tallies({ flow, guide }: Project): Map<string, number> {
  return new Map([
    ['steps', flow.steps.length],
    ...EVIDENCE_LEVELS.map(
      (level) =>
        [`steps:${level}`, flow.steps.filter((step) => step.evidence === level).length] as const,
    ),
    ['guide-steps', guide.steps.length],
  ]);
}
