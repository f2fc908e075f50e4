import { describe, expect, test } from 'vitest';
import { fixtureText } from '../reports/samples.ts';
import { sessionOfTexts, silenced, WEAK } from './bench.ts';
import { BASE, HEAD, metaOf } from './changed-code.ts';

describe('runs over different code', () => {
  test('sort the escapes, and list the old ones on request', async () => {
    const { session, judgement } = await sessionOfTexts(BASE, HEAD);
    expect(judgement).toMatchObject({ verdict: 'worse', headline: 'changed-regressions' });
    expect(Object.fromEntries(judgement.lists)).toEqual({
      regressions: 1,
      newEscapes: 2,
      oldEscapes: 3,
      newlyCaught: 0,
    });
    const keys = (hideOld: boolean) =>
      session.escapes('after', { hideOld }, 0).items.map(({ mutant }) => mutant.key);
    expect(keys(true)).toEqual(['fee#2', 'tax#1', 'tax#2']);
    expect(keys(false)).toHaveLength(6);
  });

  test('tally the old escapes only while they are listed', async () => {
    const { session } = await sessionOfTexts(BASE, HEAD);
    expect(session.tally('after', { hideOld: true }).unmarked).toBe(3);
    expect(session.tally('after', { hideOld: false }).unmarked).toBe(6);
  });

  test.each([
    [[0], 'changed-new-escapes'],
    [[1], 'changed-clean'],
  ])('with a new function whose mutant exits with %j', async (tax, headline) => {
    const { judgement } = await sessionOfTexts(BASE, metaOf({ fee: [1, 1, 0, 0, 0], tax }));
    expect(judgement.headline).toBe(headline);
  });

  test('are not called clean when kills turned into crashes', async () => {
    const fee = (exit: number) => [1, 0, ...Array(12).fill(exit)];
    const { judgement } = await sessionOfTexts(
      metaOf({ fee: fee(1) }),
      metaOf({ fee: fee(-11), tax: [1] }),
    );
    expect(judgement).toMatchObject({
      verdict: 'not-comparable',
      headline: 'not-measured',
    });
  });

  test('are exported by kind', async () => {
    const { session } = await sessionOfTexts(BASE, HEAD);
    const markdown = await session.export('markdown', 'en').blob.text();
    expect(markdown).toContain('- Regressions: 1\n- New escapes: 2\n- Old escapes: 3');
    const parts = markdown.split(/### Regressions|### New escapes|<details>/);
    expect(parts.map((part) => part.split('#### ').length - 1)).toEqual([0, 1, 2, 3]);

    const rows = (await session.export('csv', 'en').blob.text()).trim().split('\r\n');
    expect(rows.map((row) => row.split(',').at(-1)!.replaceAll('"', ''))).toEqual([
      'change',
      '',
      '',
      '',
      'regressions',
      'oldEscapes',
      'oldEscapes',
      'oldEscapes',
      'newEscapes',
      'newEscapes',
    ]);
  });
});

test('runs of different tools show no count of moves', async () => {
  const { judgement } = await sessionOfTexts(BASE, fixtureText(WEAK));
  expect(judgement).toMatchObject({ verdict: 'not-comparable', lists: [] });
});

test('silenced escapes give no verdict, and no score', async () => {
  const { session, judgement } = await sessionOfTexts(fixtureText(WEAK), silenced());
  expect(judgement.verdict).toBe('not-comparable');
  expect(Object.fromEntries(judgement.lists).newlyCaught).toBe(1);
  const [, after] = (await session.export('markdown', 'en').blob.text()).split('## After');
  expect(after).toMatch(/Not measured.*no test judged: 47/s);
  expect(after).not.toContain('Score');
});
