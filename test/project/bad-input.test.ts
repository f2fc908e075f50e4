import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DATASET, EN, filesAfter, linesAfter, tinySite } from '../check/tiny-site.ts';

const JSON_FIX =
  'Look here for a missing or extra comma, quote or bracket. JSON takes no comments.';
const YAML_FIX = 'Quote a value that starts with "[" or "*", or holds ": ". Indent with spaces.';
const MDX_FIX =
  'Close the tag or the expression. To show "<" or "{" as text, put a backslash before it.';
const note = tinySite()[EN];

test.each([
  [
    DATASET,
    '{\n  "a": 1\n  "b": 2\n}',
    `3:3 bad-dataset: This is not valid JSON: comma expected. ${JSON_FIX}`,
  ],
  [
    DATASET,
    '{ "a": 1, }',
    `1:11 bad-dataset: This is not valid JSON: property name expected. ${JSON_FIX}`,
  ],
  [
    DATASET,
    '// a\n{}',
    `1:1 bad-dataset: This is not valid JSON: invalid comment token. ${JSON_FIX}`,
  ],
  [DATASET, '', `1:1 bad-dataset: This is not valid JSON: value expected. ${JSON_FIX}`],
  [DATASET, '[]', '1:1 bad-dataset: The file cannot be []. Expected object, received array.'],
  [DATASET, '{"a": "caf\uFFFD"}', '1:11 bad-dataset: The file is not UTF-8. Save it as UTF-8.'],
  [EN, '-\0-\0-\0', '1:2 bad-content: The file is not UTF-8. Save it as UTF-8.'],
  [
    EN,
    `${note}\n<Aside>\n`,
    `13:1 bad-content: This is not valid MDX: Expected a closing tag for \`<Aside>\`. ${MDX_FIX}`,
  ],
  [
    EN,
    'Text\n\n---\na\n---\n',
    '1:1 bad-content: The note has no frontmatter. Start the file with a line "---", then "title:" and "kind:", then another line "---".',
  ],
  [
    EN,
    '---\nkind: guide\ntitle: a: b\n---\n',
    `3:8 bad-content: The frontmatter is not valid YAML: Nested mappings are not allowed in compact mappings. ${YAML_FIX}`,
  ],
  [
    EN,
    '---\ntitle: *a\n---\n',
    `2:1 bad-content: The frontmatter is not valid YAML: Unresolved alias (the anchor must be set before the alias): a. ${YAML_FIX}`,
  ],
  [
    EN,
    '---\ntitle: A\nkind: essay\n---\n',
    '3:7 bad-content: "kind" cannot be "essay". Expected one of "finding"|"guide"|"reference".',
  ],
  [EN, '---\nkind: guide\n---\n', '2:1 bad-content: "title" is missing. Expected string.'],
  [
    'content/docs/en/extra.md',
    note,
    '1:1 bad-content: No file of this name is read here. Move or rename it; docs/writing.md lists the files.',
  ],
  [
    'content/i18n/en.json',
    '{}',
    '1:1 bad-content: No file of this name is read here. Move or rename it; docs/writing.md lists the files.',
  ],
  [
    'content/glossary/My Term.json',
    '{}',
    '1:1 bad-content: "My Term" is not a valid id. Name the file in lower-case letters, digits and hyphens.',
  ],
])('%s as %j gives one problem', (path, text, message) => {
  expect(linesAfter((site) => (site[path] = text))).toEqual([`${path}:${message}`]);
});

const PATHS = Object.keys(tinySite());

test.each(PATHS)('nothing is blamed for an unreadable %s but itself', (path) => {
  const lines = linesAfter((site) => {
    for (const file of PATHS.filter((name) => name.endsWith('.mdx')))
      site[file] += '[a](guide:choose) [b](source:study) [c](dataset:net)';
    site[path] = '{';
  });
  expect(new Set(lines.map((line) => line.split(':')[0]))).toEqual(new Set([path]));
});

test.each([
  ['a BOM', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['decomposed accents', (text) => text.normalize('NFD')],
])('%s changes neither the verdict nor the position', (_, resave) => {
  const files = filesAfter((site) => (site['content/docs/pt/net.mdx'] += 'São três.'));
  const lines = linesAfter((site) => files.forEach((text, path) => (site[path] = resave(text))));
  expect(lines).toEqual([
    expect.stringMatching(/^content\/docs\/pt\/net.mdx:12:5 bare-number: "três"/),
  ]);
});

test('control codes in a file do not reach the terminal', () => {
  expect(linesAfter((site) => (site[DATASET]['\u001b[2J'] = 1))[0]).toContain('called " [2J"');
});

test('any damage to any file gives placed problems, never a crash', () => {
  const files = filesAfter(() => {});
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 5 }),
    fc.constantFrom(...'{}[]<>"#:*&`\\\n-.0'),
  );
  const property = fc.property(
    fc.constantFrom(...PATHS),
    fc.nat(),
    fc.nat(20),
    junk,
    (path, seed, cut, insert) => {
      const text = files.get(path);
      const at = seed % text.length;
      for (const line of linesAfter(
        (site) => (site[path] = text.slice(0, at) + insert + text.slice(at + cut)),
      )) {
        expect(line).toMatch(/^\S+:\d+:\d+ [a-z-]+: .+[.?] .+[.?]$/s);
      }
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 300 });
});
