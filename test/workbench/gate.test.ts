import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { fileWith, folderOf, strykerJson } from '../cli/samples.ts';
import { fixturePath, fixtureText } from '../reports/samples.ts';
import { edit, markNth, pasted, sessionOfTexts, sessionWith, silenced, WEAK } from './bench.ts';
import { BASE, HEAD, sums } from './changed-code.ts';

const text = (session, kind = 'markdown') => session.export(kind, 'en').blob.text();

function allEscapes(session, side = 'before', filter = {}) {
  const found = [];
  for (let start = 0, more = true; more;) {
    const { items, next, remaining } = session.escapes(side, filter, start);
    found.push(...items);
    [start, more] = [next, remaining > 0];
  }
  return found;
}

describe('one run', () => {
  test('that mostly timed out is not measured, on the page and in every export', async () => {
    const session = await sessionWith();
    const report = strykerJson({ 'a.ts': ['Killed', ...Array(39).fill('Timeout')] });
    const { analysis } = await session.load('before', pasted(report));
    expect(analysis?.runs).toMatchObject([{ isMeasured: false, score: undefined }]);
    expect(await text(session)).toMatch(/Not measured.*timed out: 39/s);
    expect(await text(session)).not.toContain('%');
    expect(await text(session, 'csv')).toContain('"not-measured"');
  });

  test('with no escape has its score beside what was counted', async () => {
    const session = await sessionWith();
    await session.load('before', pasted(strykerJson({ 'a.ts': ['Killed', 'Killed'] })));
    expect(await text(session)).toContain('Score: 100.0% (caught: 2 of 2)');
  });
});

test.each([
  ['compare', fixtureText(WEAK), fixtureText(WEAK), 0],
  ['compare', fixtureText(WEAK), silenced(), 2],
  ['changes', BASE, HEAD, 1],
  ['changes', sums(['sum']), sums(['added', 'sum']).replace('Survived', 'Killed'), 0],
  ['changes', sums(['sum']), sums(['added', 'sum']).replace('Survived', 'Ignored'), 2],
])('two runs get the answer of the command %s (case %#)', async (command, before, after, exit) => {
  const { judgement } = await sessionOfTexts(before, after);
  expect(judgement.verdict).toBe(['same', 'worse', 'not-comparable'][exit]);
  expect((await runCli([command, fileWith(before), fileWith(after)])).exit).toBe(exit);
});

test('a change says how many of its lines had a mutant, and which had none', async () => {
  const head = sums(['added', 'sum'], { added: '  log(a);\n  log(b);\n' });
  const { session, judgement } = await sessionOfTexts(sums(['sum']), head);
  expect(judgement.changedLines).toEqual({
    total: 3,
    withMutant: 1,
    without: [{ path: 'src/sum.js', lines: [2, 3] }],
  });
  expect(await text(session)).toMatch(/had a mutant: 1 of 3.*no mutant:.*src\/sum\.js:2-3/s);
});

describe('the accept file', () => {
  test.each([
    WEAK,
    'mutmut/3.10.0',
    'pit/before.xml',
    'cargo-mutants/before',
    'gremlins/before.json',
  ])(
    'of %s makes the command accept the noise and the equivalents, and no other escape',
    async (name) => {
      const session = await sessionWith(name);
      const [kept, ...accepted] = allEscapes(session);
      await edit(session, ({ marks }) => {
        marks[kept.id] = 'missing-test';
        accepted.forEach(({ id }, index) => (marks[id] = index % 2 ? 'noise' : 'equivalent'));
      });
      const file = join(folderOf({ 'a.json': await text(session, 'accept') }), 'a.json');
      const exitAt = async (limit: string, ...flags: string[]) =>
        (await runCli(['escapes', fixturePath(name), '--max-escapes', limit, ...flags])).exit;
      expect(await exitAt('1')).toBe(1);
      expect(await exitAt('0', '--accept', file)).toBe(1);
      expect(await exitAt('1', '--accept', file)).toBe(0);
    },
  );

  test('is refused with no such mark, or from a report that could not find it again', async () => {
    const session = await sessionWith('mutmut/after-results-all.txt');
    await markNth(session, 0, 'spec-gap');
    expect(() => session.export('accept', 'en')).toThrow('nothing-to-accept');
    await markNth(session, 1, 'noise');
    expect(() => session.export('accept', 'en')).toThrow('accept-needs-code');
  });
});

test('escapes that only change a string fold into one line, and still count', async () => {
  const escapes = Object.values(JSON.parse(fixtureText(WEAK)).files)
    .flatMap(({ mutants }) => mutants)
    .filter(({ status }) => ['Survived', 'NoCoverage'].includes(status));
  const strings = escapes.filter(({ mutatorName }) => mutatorName === 'StringLiteral').length;
  expect(strings).toBeGreaterThan(0);
  const session = await sessionWith(WEAK);
  expect(allEscapes(session, 'before', { stringOnly: true })).toHaveLength(strings);
  expect(session.tally('before').unmarked).toBe(escapes.length);
  const markdown = await text(session);
  expect(markdown.match(/^#### /gm)).toHaveLength(escapes.length - strings);
  expect(markdown).toContain(`the text of a string: ${strings}.`);
  expect(markdown).toContain(`| Total | ${escapes.length} |`);
  expect((await text(session, 'csv')).match(/"StringLiteral"/g)).toHaveLength(strings);
});
