import type { Place } from '../../lab/problem.ts';
import { isTestFile, LIMITS } from '../../lab/project.ts';
import { fateOf, lineOf } from './bugs.ts';
import { part } from './dom.ts';
import type { Lab } from './lab.ts';
import type { Marks } from './marks.ts';
import { Pane, type Tab } from './pane.ts';

const SPEC = 'SPEC.md';

/** The code and the tests, side by side, with the result marked on them. */
export function editorsOf(lab: Lab): { draw(): void; show: Lab['show'] } {
  const { root, session, words } = lab;

  /** None once the file has been edited, since the lines may have moved. */
  function mutantsIn(path: string) {
    const isCurrent = session.result?.latest.files[path]?.source === session.files[path];
    return isCurrent ? lab.mutants.filter(({ file }) => file === path) : [];
  }
  const escapesIn = (path: string) => mutantsIn(path).filter((one) => fateOf(one) === 'escaped');

  function marksOf(path: string): Marks {
    const byLine = [...Map.groupBy(escapesIn(path), lineOf)];
    return {
      escapes: new Map(byLine.map(([line, { length }]) => [line, length])),
      problemLines: session.problems.flatMap(({ place }) =>
        place?.file === path ? place.line : [],
      ),
      chosen: mutantsIn(path).find((mutant) => mutant === lab.chosen),
    };
  }

  /** Each click on a line goes on to its next escape. */
  function onLine(path: string, line: number): void {
    const here = escapesIn(path).filter((mutant) => lineOf(mutant) === line);
    const next = here[here.findIndex((mutant) => mutant === lab.chosen) + 1] ?? here[0];
    if (next) lab.choose(next);
  }

  const [code, tests] = ['code', 'tests'].map(
    (side) =>
      new Pane(part(part(root, side), 'editor'), {
        placeholder: words.t(`placeholder.${side}`),
        escapesLabel: (count) => words.t('legend.escaped', { count }),
        onEdit: (path, text) => session.edit({ [path]: text }),
        onTooLarge: () => lab.notify(words.t('too-large', { limit: LIMITS.charactersPerFile })),
        onLine,
        onOpen: draw,
      }),
  ) as [Pane, Pane];

  function draw(): void {
    const tabs = Object.entries(session.files).map(([path, text]): Tab => ({
      path,
      text,
      escapes: escapesIn(path).length,
    }));
    if (session.project === 'sample') {
      tabs.push({ path: SPEC, text: lab.setup.sample.spec, escapes: 0, isProse: true });
    }
    code.draw(
      tabs.filter(({ path }) => !isTestFile(path)),
      marksOf,
    );
    tests.draw(
      tabs.filter(({ path }) => isTestFile(path)),
      marksOf,
    );
  }

  function show({ file, line }: Place, { focus } = { focus: false }): void {
    const pane = isTestFile(file) ? tests : code;
    pane.path = file;
    draw();
    if (focus) pane.focus(line);
    else pane.reveal(line);
  }

  return { draw, show };
}
