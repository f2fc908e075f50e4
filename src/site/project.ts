import type { Language } from '../text/language.ts';
import type { Project } from '../project/project.ts';

// The integration and the pages are loaded as separate module graphs, so they meet on the global.
const shared = globalThis as { testeVerdeProject?: Project };

/** Called at the start of each build and after each save, never from a cache. */
export function setProject(project: Project): void {
  shared.testeVerdeProject = project;
}

/** Everything in `content/` and `data/`. */
export function getProject(): Project {
  if (!shared.testeVerdeProject) throw new Error('No project is loaded: call setProject() first.');
  return shared.testeVerdeProject;
}

/** Builds something once for each language of each project, so that no page scans it all again. */
export function perProject<T>(build: (language: Language) => T): (language: Language) => T {
  const built = new WeakMap<Project, Partial<Record<Language, T>>>();
  return (language) => {
    const values = built.get(getProject()) ?? {};
    built.set(getProject(), values);
    return (values[language] ??= build(language));
  };
}

/** Looks up an id that the rules should have vouched for. */
export function known<Id, T>(items: ReadonlyMap<Id, T>, id: Id, kind: string): T {
  const item = items.get(id);
  if (item !== undefined) return item;
  throw new Error(`There is no ${kind} "${id}". Run "npm run check" to see where it is named.`);
}
