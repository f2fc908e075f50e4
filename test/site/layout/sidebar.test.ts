import { describe, expect, test } from 'vitest';
import { readProject } from '../../../src/project/read.ts';
import { getCatalog, shortName } from '../../../src/site/catalog.ts';
import { entriesOf, JOURNEYS } from '../../../src/site/layout/sidebar.ts';
import { setProject } from '../../../src/site/project.ts';
import { LANGUAGES } from '../../../src/text/language.ts';

const STEPS = [{ notes: ['mix', 'flour'] }, { notes: ['bake', 'oven', 'flour'] }];

test.each([
  ['map mix flour bake oven', 'map 1:mix -flour 2:bake -oven'],
  ['flour oven mix tips bake', '1:mix -flour tips 2:bake -oven'],
  ['oven tips', 'oven tips'],
  ['bake', '2:bake'],
])('a group of "%s" is listed as "%s"', (ids, listed) => {
  const notes = ids.split(' ').map((id) => ({ id }));
  const entries = entriesOf(notes, STEPS).map(
    ({ note, step, under }) => `${step ? `${step}:` : ''}${under ? '-' : ''}${note.id}`,
  );
  expect(entries.join(' ')).toBe(listed);
});

describe.each(LANGUAGES)("the site's sidebar in %s", (language) => {
  setProject(readProject('.'));
  const { groups } = getCatalog(language);

  test('has the groups of the journeys', () => {
    expect(groups.map(({ id }) => id)).toEqual(expect.arrayContaining(JOURNEYS));
  });

  test('has no group of one', () => {
    expect(groups.filter(({ notes }) => notes.length === 1).map(({ id }) => id)).toEqual([]);
  });

  test('uses no label twice', () => {
    const labels = groups
      .flatMap(({ label, notes }) => [label[language], ...notes.map(shortName)])
      .map((label) => label.toLowerCase());
    expect(labels.filter((label, at) => labels.indexOf(label) !== at)).toEqual([]);
  });
});
