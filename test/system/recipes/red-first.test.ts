import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { refusal, sandbox, utf16 } from './sandbox.ts';

const fixture = (name: string) => path.join(import.meta.dirname, 'fixtures', `${name}.xml`);
const textOf = (name: string) => fs.readFileSync(fixture(name), 'utf8');

const check = (...args: string[]) => sandbox().run('red-first', args);
const checkText = (xml: string | Buffer) => sandbox({ 'r.xml': xml }).run('red-first', ['r.xml']);
const verdicts = (out: string) => out.match(/^(red|passed|skipped|crashed|unloaded)(?= )/gm);
const report = (inner: string) => `<testsuite><testcase name="a">${inner}</testcase></testsuite>`;

describe.each(['pytest', 'vitest', 'jest', 'node20', 'node24'])('a report of %s', (runner) => {
  test('passes when every test failed on an assertion', () => {
    const { status, out } = check(fixture(`${runner}-red`));
    expect(out).toMatch(/\n3 of 3 failed on an assertion.\n$/);
    expect(status).toBe(0);
  });

  test('fires on a pass, a typo, a skip and a broken set-up', () => {
    const { status, out } = check(fixture(`${runner}-mixed`));
    expect(verdicts(out)).toEqual(['red', 'passed', 'crashed', 'skipped', 'crashed']);
    expect(out).toMatch(/^crashed .*typo .*shiping/m);
    expect(status).toBe(1);
  });

  test.each(['load', 'syntax'])('fires on a %s error, whatever --only picks', (kind) => {
    const { status, out } = check(
      fixture(`${runner}-red`),
      fixture(`${runner}-${kind}`),
      '--only=free',
    );
    expect(new Set(verdicts(out))).toEqual(new Set(['red', 'unloaded']));
    expect(status).toBe(1);
  });

  test('does not pass on a file with no test', () => {
    const { status, out, err } = check(fixture(`${runner}-none`));
    expect(out + err).toMatch(/No test ran from this file|holds no test/);
    expect(status).toBe(runner === 'pytest' ? 2 : 1);
  });
});

test("takes Vitest's promise and snapshot matchers as assertions", () => {
  expect(verdicts(check(fixture('vitest-matchers')).out)).toEqual(['red', 'red', 'red']);
});

const times = (count: number, verdict: string) => Array<string>(count).fill(verdict);

test.each([
  // Five typos inside an assertion that expects an error, then real assertions.
  ['jest', [...times(5, 'crashed'), ...times(6, 'red')]],
  ['vitest', [...times(5, 'crashed'), ...times(6, 'red')]],
  ['node20', [...times(5, 'crashed'), ...times(2, 'red')]],
  ['node24', [...times(5, 'crashed'), ...times(2, 'red')]],
  ['pytest', ['red', 'red', 'passed']],
  ['go', ['red', 'crashed']],
  ['surefire', ['red', 'red', 'crashed']],
  // The last is an assert! with a message of its own, which reads as any panic. The page says so.
  ['nextest', ['red', 'red', 'red', 'crashed', 'crashed']],
])('tells assertions from crashes in the words of %s', (runner, expected) => {
  expect(verdicts(check(fixture(`${runner}-kinds`)).out)).toEqual(expected);
});

test.each(['hooks', 'hooks-short'])("does not take unittest's set-up for the test (%s)", (name) => {
  const { out } = check(fixture(`pytest-${name}`));
  expect(verdicts(out)).toEqual([...times(4, 'crashed'), 'red']);
  expect(out).toContain('test_never_ran  (in setUp: AssertionError: 1 != 2)');
});

test.each([
  ['test_n.py', 1],
  ['./tests/test_n.py', 1],
  ['tests\\test_n.py', 1],
  ['tests/', 1],
  ['test.py', 2],
  ['other/test_n.py', 2],
])('--only %s is matched to the dotted name that pytest gives a file', (file, status) => {
  expect(check(fixture('pytest-hooks'), '--only', file).status).toBe(status);
});

test('--count sees a run that stopped early, and a lone test gets a warning without it', () => {
  const stopped = fixture('pytest-stopped');
  expect(check(stopped, '--count=3')).toMatchObject(refusal(/--count is 3, but 1 ran/));
  expect(check(stopped, '--count=some')).toMatchObject(refusal(/Give the number/));
  expect(check(stopped, '--count=1')).toMatchObject({ status: 0, err: '' });
  expect(check(stopped)).toMatchObject({ status: 0, err: expect.stringContaining('pytest -x') });
});

test('cannot see a file that jest-junit left out, unless --only names a test in it', () => {
  expect(check(fixture('jest-load-unreported')).status).toBe(0);
  const run = check(fixture('jest-load-unreported'), '--only', 'limit', '--only', 'red');
  expect(run).toMatchObject(refusal(/no test fits --only red/));
});

test('--only picks the new tests, and --accept a deliberate error', () => {
  expect(check(fixture('pytest-mixed'), '--only', 'test_red').status).toBe(0);
  expect(check(fixture('pytest-mixed'), '--only', 'typo').status).toBe(1);
  expect(check(fixture('pytest-mixed'), '--only', 'typo', '--accept', 'NameError').status).toBe(0);
});

test.each([
  ['red', '<failure type="org.opentest4j.AssertionFailedError" message="expected: 1"/>'],
  ['red', "<failure type='PHPUnit\\Framework\\ExpectationFailedException'>a</failure>"],
  ['red', '<failure><![CDATA[AssertionError: <a> & b]]></failure>'],
  ['red', '<failure>Error: \x1b[2mexpect(\x1b[22mreceived).toBe(expected)</failure>'],
  ['crashed', '<failure message="TypeError: x">assert x\nAssertionError</failure>'],
  ['crashed', '<failure>TypeError: expect(...).toBee is not a function</failure>'],
  ['crashed', '<failure type="ReferenceError" message="assert is not defined"/>'],
  ['crashed', '<failure message="assert 1 == 2"/><error message="failed on teardown"/>'],
  ['crashed', '<failure/>'],
  ['crashed', '<failure message="Failed" type="Error"/>'],
  ['crashed', '<failure message="Failed: connect to db" type="Error"/>'],
  ['crashed', '<failure message="Failed: Timeout (&gt;1.0s)"/>'],
  ['passed', '<!-- <failure type="AssertionError"/> -->'],
  ['passed', '<system-out><![CDATA[<failure type="AssertionError"/>]]></system-out>'],
])('says %s of %s', (verdict, inner) => {
  expect(verdicts(checkText(report(inner)).out)).toEqual([verdict]);
});

test.each([
  ['a BOM and CRLF', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', utf16],
])('reads a report with %s', (_, save) => {
  const { status, out } = checkText(save(textOf('node20-red')));
  expect(out).toContain('red      preço < limite\n');
  expect(status).toBe(0);
});

describe('refuses', () => {
  const red = textOf('vitest-red');
  test.each([
    ['an empty file', '', /holds no test/],
    ['other text', '3 failed', /holds no test/],
    ['a report cut between tests', red.slice(0, red.indexOf('</testcase>') + 11), /cut short/],
    ['a report cut in a tag', red.slice(0, -5), /r.xml:\d+: the XML is broken/],
  ])('%s', (_, xml, cause) => expect(checkText(xml)).toMatchObject(refusal(cause)));

  test('a missing file', () => expect(check('r.xml')).toMatchObject(refusal(/no file at r.xml/)));

  test('an empty --accept', () => {
    expect(check(fixture('pytest-mixed'), '--accept=')).toMatchObject(refusal(/fits anything/));
  });
});
