import { expect, test } from 'vitest';
import { plantsInClaims } from '../../scripts/plant/in-claims.ts';
import { linksOf, viewsOf } from '../../scripts/plant/visible.ts';
import { findProblems } from '../../src/check/check.ts';
import { createContext } from '../../src/check/rule.ts';
import { falseClaim } from '../../src/check/rules/false-claim.ts';
import { inlinePassage } from '../../src/notes/passage.ts';
import { startOf } from '../../src/notes/place.ts';
import { loadProject } from '../../src/project/load.ts';
import { allPassages } from '../../src/project/project.ts';
import { readFiles } from '../../src/project/read.ts';

// These are the site's own files. Each claim link is tried in its line, as it stands and as planted.
const files = readFiles('.');
const project = loadProject(files);
const context = createContext(project);

function isStopped(line, language) {
  const passages = [inlinePassage(line, () => startOf('line'), language)];
  return [...findProblems(project, { ...context, passages }, [falseClaim])].length > 0;
}

const links = [...files]
  .flatMap(([path, text]) => viewsOf(path, text))
  .flatMap((view) => {
    const plants = plantsInClaims(view);
    return linksOf(view, ['claim']).map(({ start, end, label }) => {
      const from = view.text.lastIndexOf('\n', start) + 1;
      const to = view.text.indexOf('\n', end);
      const planted = (wanted) =>
        plants
          .filter(
            ({ kind, edits: [edit] }) => kind === wanted && start <= edit.start && edit.start < end,
          )
          .map(
            ({ edits: [edit] }) =>
              view.text.slice(from, edit.start) + edit.text + view.text.slice(edit.end, to),
          );
      const [reversed, negated] = ['claim-reversed', 'claim-negated'].map(planted);
      return { ...view, label, line: view.text.slice(from, to), reversed, negated };
    });
  });

test('every claim link of the site is found (full size)', () => {
  const cited = allPassages(project).flatMap(({ citations }) => citations);
  expect(links.length).toBeGreaterThan(0);
  expect(links).toHaveLength(cited.filter(({ scheme }) => scheme === 'claim').length);
});

test.each(links)('$path: "$label" is stopped when reversed or negated (full size)', (link) => {
  const { line, language, reversed, negated } = link;
  expect(isStopped(line, language)).toBe(false);
  expect(reversed, `add its opposite to scripts/plant/languages/${language}.ts`).not.toEqual([]);
  expect(negated).not.toEqual([]);
  expect([...reversed, ...negated].filter((wrong) => !isStopped(wrong, language))).toEqual([]);
});
