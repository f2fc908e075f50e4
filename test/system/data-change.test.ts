import { parseHTML } from 'linkedom';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { copySite, type SiteCopy } from './site-copy.ts';

const DATASET = 'data/datasets/probe.json';
const NOTES = { en: 'content/docs/en/probe.mdx', pt: 'content/docs/pt/probe.mdx' };
const both = (text: string) => ({ en: text, pt: text });
const share = (k: number) => ({ kind: 'share', k, n: 24, sampling: 'sample', label: both('Bugs') });

let site: SiteCopy;

// A note of its own beside the real ones: `caught` is cited, `control` is only drawn.
beforeEach(() => {
  site = copySite();
  const chart = {
    title: both('Probe'),
    caption: both('Probe'),
    rowHeader: both('Probe'),
    columns: [{ label: both('Bugs') }],
    rows: ['caught', 'control'].map((fact) => ({ label: both(fact), cells: [fact] })),
  };
  site.write(
    DATASET,
    JSON.stringify({
      version: 1,
      title: both('Probe'),
      origin: 'example',
      project: both('Probe'),
      method: both('Probe'),
      evidence: 'example',
      facts: { caught: share(18), control: share(5) },
      charts: { outcome: chart },
    }),
  );
  for (const [language, of] of [
    ['en', 'of'],
    ['pt', 'de'],
  ] as const) {
    const lines = [
      '---',
      `title: Probe, [18 ${of} 24](fact:probe.caught)`,
      'description: Probe',
      'kind: finding',
      'group: measure',
      'datasets: [probe]',
      '---',
      '',
      'Probe, [75%](fact:probe.caught).',
      '',
      '## Probe, [18](fact:probe.caught#k)',
      '',
      '<Chart id="probe.outcome" />',
    ];
    site.write(NOTES[language], lines.join('\n'));
  }
});
afterEach(() => site.remove());

const drawn = (html: string) =>
  [...parseHTML(html).document.querySelectorAll('figure svg text')]
    .map((text) => text.textContent)
    .join('|');
const built = () => site.read('dist/en/probe/index.html');
const problemsIn = (output: string) => output.match(/^\S+:\d+(?=:\d+ )/gm) ?? [];

async function expectToBuild() {
  const { status, output } = await site.build();
  expect(status, output).toBe(0);
}

test('after a warm build, a changed value fails each sentence that cites it, and the chart follows', async () => {
  await expectToBuild();
  expect(drawn(built())).toContain('18 of 24');

  site.edit(DATASET, '"k":18', '"k":21');
  const { status, output } = await site.build();
  expect(status).toBe(1);
  expect(problemsIn(output)).toEqual(
    Object.values(NOTES).flatMap((path) => [2, 9, 11].map((line) => `${path}:${line}`)),
  );
  expect(output).toContain('wrong-number');

  for (const path of Object.values(NOTES)) {
    site.edit(path, '[18', '[21');
    site.edit(path, '75%', '88%');
  }
  await expectToBuild();
  expect(drawn(built())).toContain('21 of 24');
  expect(drawn(built())).not.toContain('18 of 24');
  expect(built()).toContain('<title>Probe, 21 of 24 | Teste Verde</title>');
  expect(built()).toContain('id="probe-21"');

  // No note changes this time, so Astro's content cache is wholly warm.
  site.edit(DATASET, '"k":5', '"k":7');
  await expectToBuild();
  expect(drawn(built())).toContain('7 of 24');
  expect(JSON.parse(site.read('dist/data/probe.json')).values.control).toMatchObject({
    k: 7,
    n: 24,
  });
});

test.each([
  ['JSON', DATASET, '"version":1,', '"version":1,,'],
  ['JSON strings', 'content/i18n/site/en.json', '"tagline":', '"tagline"'],
  ['MDX', NOTES.en, ' />', ' <'],
  ['frontmatter', NOTES.pt, 'datasets: [probe]', 'datasets: [probe'],
])('malformed %s fails the build with its place and no stack trace', async (_, path, from, to) => {
  site.edit(path, from, to);
  const { status, output } = await site.build();
  expect(status).toBe(1);
  expect(problemsIn(output).map((place) => place.split(':')[0])).toContain(path);
  expect(output).not.toMatch(/^\s+at |stack trace/im);
});

test('a broken anchor fails the build', async () => {
  for (const path of Object.values(NOTES))
    site.edit(path, '<Chart', '<a href="#nowhere">x</a>\n\n<Chart');
  const { status, output } = await site.build();
  expect(status).toBe(1);
  expect(output).toContain('/en/probe/: "#nowhere" leads to no such anchor');
});

test('the dev server reports on each save, and its pages follow the data', async () => {
  const dev = site.astro(['dev', '--port', '0', '--host', '127.0.0.1']);
  try {
    const soon = { timeout: 120_000, interval: 300 };
    const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(dev.output())?.[0];
    await expect.poll(address, soon).toBeDefined();
    const served = async () => drawn(await (await fetch(`${address()}/en/probe/`)).text());
    await expect.poll(served, soon).toContain('5 of 24');

    site.edit(DATASET, '"k":18', '"k":21');
    await expect.poll(() => problemsIn(dev.output()), soon).toContain(`${NOTES.pt}:9`);
    await expect.poll(served, soon).toContain('21 of 24');
  } finally {
    dev.child.kill();
    await dev.closed;
  }
});
