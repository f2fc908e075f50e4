import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import en from '../../content/i18n/reports/en.json' with { type: 'json' };
import { ReportError } from '../../src/reports/problem.ts';
import { phrase, printable, wordProblem } from '../../src/reports/phrases.ts';

test('shows control characters and leaves other text alone', () => {
  expect(printable('a\x1b[2J\n\u202e\u2028\u2029 ação <b>')).toBe(
    'a\\u001b[2J\\u000a\\u202e\\u2028\\u2029 ação <b>',
  );
});

test('fills numbers in the locale, and does not look into what it fills in', () => {
  const strings = { key: '{count} in {file}. {tail} {missing}', tail: 'End.' };
  expect(phrase(strings, 'key', { count: 1178, file: '{tail}$&\n' }, 'pt-BR')).toBe(
    '1.178 in {tail}$&\\u000a. End. {missing}',
  );
  expect(phrase(strings, 'absent', {}, 'en')).toBe('absent');
});

test('says which run a warning is about', () => {
  const strings = { empty: 'Empty.', 'in-after': 'After: {message}' };
  expect(wordProblem({ code: 'empty', params: {} }, strings, 'en')).toBe('Empty.');
  expect(wordProblem({ code: 'empty', params: {}, run: 'after' }, strings, 'en')).toBe(
    'After: Empty.',
  );
});

test('names the cause and the known formats', () => {
  expect(wordProblem(new ReportError('truncated', { file: 'a.json' }), en, 'en')).toMatch(
    /^a\.json is truncated.*Known formats: mutmut.*StrykerJS.*Infection.*PIT.*cargo-mutants.*Gremlins/,
  );
});

test('words every code', () => {
  const source = readFileSync('src/reports/problem.ts', 'utf8');
  const unions = source.match(/type \w+Code =[^;]*/g)!.join();
  const codes = unions.match(/(?<=')[a-z-]+(?=')/g)!;
  expect(codes.length).toBeGreaterThan(20);
  expect(Object.keys(en)).toEqual(expect.arrayContaining(codes));
});
