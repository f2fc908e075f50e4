import { describe, expect, test } from 'vitest';
import { findPlants } from '../../scripts/plant/find.ts';
import { createJudge } from '../../scripts/plant/judge.ts';
import { loadProject } from '../../src/project/load.ts';
import { addFact, DATASET, EN, filesAfter, say } from '../check/tiny-site.ts';

/** Each plant in the tiny site, as "kind old>new outcome". */
function planted(edit, keep) {
  const files = filesAfter(edit);
  const judge = createJudge(files);
  return findPlants(files, loadProject(files))
    .filter(({ edits }) => keep(edits, files))
    .map((plant) => {
      const [{ path, start, end, text }] = plant.edits;
      return `${plant.kind} ${files.get(path).slice(start, end)}>${text} ${judge(plant)}`;
    });
}

const inAddedLine = (languages) => (edits, files) =>
  edits.length === languages &&
  edits[0].path === EN &&
  edits[0].start > files.get(EN).indexOf('<Chart');

test('every kind is planted in a citation, and caught', () => {
  const edit = (site) => {
    addFact(site, 'tests', { kind: 'share', k: 12, n: 1203, sampling: 'census', unit: 'test' });
    say('[12 of 1,203](fact:net.tests) tests', '[12 de 1.203](fact:net.tests) testes')(site);
  };
  const expected = [
    'off-by-one 12>13',
    'off-by-one 12>11',
    'digits-swapped 12>21',
    'sign >-',
    'off-by-one 1,203>1,204',
    'off-by-one 1,203>1,202',
    'digits-swapped 1,203>1,230',
    'separator 1,203>1.203',
    'sign >-',
    'unit  tests> escapes',
    'stripped [12 of 1,203](fact:net.tests)>12 of 1,203',
    'repointed fact:net.tests>fact:net.caught',
    'k-and-n-swapped 12 of 1,203>1,203 of 12',
  ].map((plant) => `${plant} caught`);
  expect(planted(edit, inAddedLine(1))).toEqual(expected);
  expect(planted(edit, inAddedLine(2))).toEqual(expected);
});

test('code and list markers get no plants', () => {
  expect(planted(say('\n1. `exit 2`\n\n```\n113\n```'), inAddedLine(1))).toEqual([]);
});

describe('what the rules let pass', () => {
  test('a label with no fact beside it escapes', () => {
    expect(planted(say('In spec 03.'), inAddedLine(2))).toContain('uncited 03>04 escaped');
  });

  test('an ordinary word that loses its citation escapes once parity cannot help', () => {
    const edit = (site) => {
      addFact(site, 'one', { kind: 'count', value: { quotient: ['missed', 'missed'] } });
      say('[one](fact:net.one)', '[um](fact:net.one)')(site);
    };
    expect(planted(edit, inAddedLine(1))).toContain('stripped [one](fact:net.one)>one caught');
    expect(planted(edit, inAddedLine(2))).toContain('stripped [one](fact:net.one)>one escaped');
  });

  test('another fact of the same value is an escape', () => {
    const edit = (site) => {
      addFact(site, 'twin', { kind: 'count', value: 'missed' });
      say('[9](fact:net.missed)')(site);
    };
    expect(planted(edit, inAddedLine(2))).toContain(
      'repointed fact:net.missed>fact:net.twin escaped',
    );
  });

  test.each([
    ['redrawn', (site) => (site[DATASET].charts.outcome.rows[0].cells = ['it'])],
    ['escaped', say('[50%](fact:net.it)')],
    ['escaped', say('[500](fact:net.it#k)')],
  ])('a stored value that breaks no rule: %s', (outcome, show) => {
    const edit = (site) => {
      addFact(site, 'it', { kind: 'share', k: 500, n: 1000, sampling: 'census' });
      show(site);
    };
    expect(planted(edit, ([{ path }]) => path === DATASET)).toContain(
      `stored-value 1000>1001 ${outcome}`,
    );
  });
});
