// What a slow machine may and may not do to a mutant's status.
import { expect, test } from 'vitest';
import { tryMutant } from '../../src/lab/trial.ts';

const ran = (state: string, milliseconds = 1, message?: string) => ({
  tests: [
    { id: 't', name: 't', file: 'a.test.ts', state, milliseconds, failure: message && { message } },
  ],
  coverage: { static: {}, perTest: { t: { 0: 1 } } },
  steps: 1,
});
const HANG = { hungIn: {} };
const LATE = ran('fail', 5000, 'Error: Test timed out in 5000ms.');

async function tried(...outcomes) {
  const jobs = [];
  const runner = {
    run: async (job, patience) => (jobs.push({ ...job, patience }), outcomes.shift()),
    discard() {},
  };
  const { status } = await tryMutant({ id: '0' }, new Map([['a.test.ts', ran('pass')]]), runner);
  return { status, jobs };
}

test.each([
  ['hangs once', [HANG, ran('pass'), ran('pass')], 'Survived'],
  ["passes Vitest's time limit once", [LATE, ran('pass'), ran('pass')], 'Survived'],
  ['hangs twice', [HANG, ran('pass'), HANG], 'Timeout'],
  ["passes Vitest's time limit twice", [LATE, ran('pass'), LATE], 'Killed'],
  ['passes the hit limit', [{ ...ran('fail'), overrun: 'Hit limit reached' }], 'Timeout'],
])('a mutant that %s', async (_, outcomes, status) => {
  expect((await tried(...outcomes)).status).toBe(status);
});

test('the second try waits longer when the tests have just been slow without the mutant', async () => {
  const { jobs } = await tried(HANG, ran('pass', 2000), ran('pass'));
  expect(jobs.map(({ mutant }) => mutant?.id)).toEqual(['0', undefined, '0']);
  expect(jobs[2].patience).toBeGreaterThan(20_000);
});

test.each([HANG, LATE])(
  'there is no result if the tests are late without it too',
  async (control) => {
    await expect(tried(HANG, control)).rejects.toMatchObject({ problems: [{ code: 'unsteady' }] });
  },
);
