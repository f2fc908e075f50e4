import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { decode, linesOf } from '../../../src/reports/input/text.ts';
import { summarize } from '../../../src/reports/summary.ts';
import { fixtureText, read } from '../samples.ts';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe.each([
  'stryker/weak.json',
  'mutmut/after-results-all.txt',
  'mutmut/3.10.0/src/loja/preço.py.meta',
])('%s reads the same', (name) => {
  const text = fixtureText(name);
  const stamped = (stamp: string) => text.replace(/^/gm, stamp);
  test.each<[string, string | Uint8Array]>([
    ['with a byte-order mark', `\uFEFF${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['from a PowerShell redirect', utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['in big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
    ['in colour', text.replace(/survived|"[a-z_]+"(?=:)/g, '\x1b[1;31m$&\x1b(B\x1b[m')],
    ['between prompts', `\x1b]0;ana@pc\x07(.venv) ana@pc:~$ cat run\n${text}\nPS C:\\loja> `],
    ['in a Markdown fence', `\`\`\`\n${text}\n\`\`\`\n`],
    ['in gzip', gzipSync(text)],
    ['in a log of GitHub Actions', stamped('2026-03-01T09:15:02.1234567Z ')],
    ['in the log that gh prints', stamped('test\tRun it\t2026-03-01T09:15:02.1234567Z ')],
    ['in a log of GitLab', stamped('2026-03-01T09:15:02.123456Z 01O ')],
    ['in a log of Jenkins', stamped('[2026-03-01T09:15:02.123Z] ')],
    ['after a time of day', stamped('09:15:02  ')],
  ])('%s', async (_, variant) => {
    expect(await read(variant)).toEqual(await read(text));
  });

  // Nothing in these says what they are, so an accented letter is lost, but no mutant is.
  test.each([
    ['UTF-16 with no mark', utf16(text)],
    ['big-endian UTF-16 with no mark', utf16(text).swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('and has the same counts in %s', async (_, variant) => {
    expect(summarize(await read(variant)).total).toEqual(summarize(await read(text)).total);
  });
});

test('marks a byte that it cannot read, and keeps the rest', () => {
  expect(decode(Buffer.from('preço', 'latin1'))).toBe('pre\uFFFDo');
  expect(decode(utf16('\uFEFFpreço').subarray(0, -1))).toBe('preç\uFFFD');
});

test('drops cursor codes and links', () => {
  const text = '\x1b[?25la\x1b[2 q\x1b]8;;file:///x\x1b\\b';
  expect(decode(Buffer.from(text))).toBe('ab');
});

const lines = (text: string) => linesOf({ name: 'a', text });

test('splits at any line break', () => {
  expect(lines('a\nb\r\nc\rd\r\r\ne')).toEqual(['a', 'b', 'c', 'd', 'e']);
});

test('takes 2 million lines and no more (full size)', () => {
  expect(lines('\n'.repeat(1_999_999))).toHaveLength(2_000_000);
  expect(() => lines('\n'.repeat(2_000_000))).toThrow(
    expect.objectContaining({ code: 'too-many-lines', params: { file: 'a', limit: 2_000_000 } }),
  );
});
