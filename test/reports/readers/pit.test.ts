import { expect, test } from 'vitest';
import { readRun } from '../../../src/reports/read.ts';
import { summarize } from '../../../src/reports/summary.ts';
import { counts, filesOf, fixtureText, mutantsOf, read, refusal } from '../samples.ts';

const BEFORE = fixtureText('pit/before.xml');
const FIRST = BEFORE.match(/<mutation .*/)![0];
const reportOf = (...entries: string[]) => `<mutations>\n${entries.join('\n')}\n</mutations>`;
const firstOf = async (entry: string) => mutantsOf(await read(reportOf(entry)))[0]!;

test('a mutant has its method, its line and the sentence that describes it', async () => {
  expect(await firstOf(FIRST)).toMatchObject({
    outcome: 'survived',
    function: 'Fees.fee',
    line: 11,
    label: 'changed conditional boundary',
  });
});

test.each([
  ['KILLED', 'killed'],
  ['NO_COVERAGE', 'uncovered'],
  ['TIMED_OUT', 'timeout'],
  ['NON_VIABLE', 'error'],
  ['MEMORY_ERROR', 'error'],
  ['RUN_ERROR', 'error'],
  ['EQUIVALENT', 'ignored'],
  ['NOT_STARTED', 'pending'],
  ['STARTED', 'pending'],
  ['NEW', 'unknown'],
])('%s is %s, whatever "detected" says', async (status, outcome) => {
  const entry = FIRST.replace('SURVIVED', status).replace("'false'", "'true'");
  expect((await firstOf(entry)).outcome).toBe(outcome);
});

test('constructors, overloads, lambdas and inner classes stay apart in their file', async () => {
  const run = await read(fixtureText('pit/odd.xml'));
  expect(run.modules.map(({ path }) => path)).toEqual(['parking/Odd.java']);
  expect(summarize(run).total).toEqual(counts(3, 0, 9, 1));
  expect(new Set(mutantsOf(run).map((mutant) => mutant.function))).toEqual(
    new Set(['Odd.<init>', 'Odd.lambda$next$0', 'Odd.next', 'Odd.preço', 'Odd$Inner.climb']),
  );
});

test('a key survives moved lines and the old spelling of an index, but not an edit', async () => {
  const { key } = await firstOf(FIRST);
  const keyWith = async (from: RegExp, to: string) => (await firstOf(FIRST.replace(from, to))).key;
  expect(await keyWith(/>11</, '>40<')).toBe(key);
  expect(await keyWith(/<\/?indexes>/g, '')).toBe(key);
  expect(await keyWith(/<index>5/, '<index>6')).not.toBe(key);
  expect(await keyWith(/\(I\)I/, '(J)I')).not.toBe(key);
  expect(await keyWith(/changed/, 'negated')).not.toBe(key);
});

test('two entries that look alike are two mutants', async () => {
  const keys = mutantsOf(await read(reportOf(FIRST, FIRST))).map(({ key }) => key);
  expect(new Set(keys).size).toBe(2);
});

test('a survivor that faced no test is marked', async () => {
  expect((await firstOf(FIRST)).unjudged).toBeUndefined();
  expect((await firstOf(FIRST.replace("Run='3'", "Run='0'"))).unjudged).toBe(true);
});

test("a Maven project's modules are one run", async () => {
  const run = await readRun(
    filesOf({
      'a/target/pit-reports/mutations.xml': BEFORE,
      'b/target/pit-reports/mutations.xml': BEFORE.replaceAll('parking', 'garage'),
    }),
  );
  expect(summarize(run).total).toEqual(counts(8, 12, 4));
});

test.each([
  ['pasted with its prompt', `$ cat mutations.xml\n${BEFORE}\n$ `],
  ['on one line', BEFORE.replaceAll('\n', '')],
  ['indented, with CRLF', BEFORE.replaceAll('><', '>\r\n  <')],
])('a report %s reads the same', async (_, text) => {
  expect(await read(text)).toEqual(await read(BEFORE));
});

test('a report with no mutants is an empty run', async () => {
  expect(summarize(await read(reportOf())).warnings).toMatchObject([{ code: 'empty' }]);
});

test.each([
  ['cut between two mutants', BEFORE.replace('</mutations>', ''), { code: 'truncated' }],
  ['pasted twice', BEFORE + BEFORE, { code: 'several-runs' }],
  ['cut, then pasted whole', BEFORE.slice(0, 900) + BEFORE, { code: 'several-runs' }],
  ['with a closing tag lost', BEFORE.replace('</mutation>', ''), { code: 'malformed' }],
  [
    'with its last closing tag lost',
    reportOf(FIRST.replace('</mutation>', '')),
    { code: 'malformed' },
  ],
  ['with an opening tag broken', BEFORE.replace('<mutation ', '<mutatio '), { code: 'malformed' }],
  ['with no status', BEFORE.replace('status=', 'state='), { where: 'mutation[1]/status' }],
  ['with an open comment', BEFORE.replace('<blocks>', '<!--'), { code: 'bad-xml' }],
])('a report %s is refused', async (_, text, expected) => {
  expect(await refusal(read(text))).toMatchObject(expected);
});
