import { once } from 'node:events';
import { createServer } from 'node:http';
import { expectAccessible } from './harness/axe.ts';
import { labOn, SLOW } from './harness/lab.ts';
import { expect, test } from './harness/test.ts';

test.describe.configure({ timeout: 600_000 });
test.beforeEach(({ page }) => page.goto('en/lab/'));

/** Its mutants: no body, always, never, `>` and `<`. Only a test of 18 catches `>`. */
const ADULT = 'export function isAdult(age: number) {\n  return age >= 18;\n}';
const IMPORT = "import { isAdult } from '../src/age';\n";
const CHECK = 'expect([isAdult(30), isAdult(3)]).toEqual([true, false])';

async function measure(page, code: string, tests: string) {
  const lab = labOn(page);
  await lab.pasteOwn(code, tests);
  await lab.press('plant');
  expect(await page.locator('.lab-problem').allTextContents()).toEqual([]);
  const { mutants } = (await lab.report()).files['module.ts'];
  return (status: string) =>
    mutants.filter((one) => one.status === status).map((one) => one.replacement);
}

const STYLES = {
  'Vitest, with hooks and tables': `import { beforeEach, describe, expect, it } from 'vitest';${IMPORT}
    describe.each([[30, true], [3, false]])('%i', (age, expected) => {
      let found; beforeEach(async () => { found = await isAdult(age) });
      it('is right', () => expect(found).toBe(expected));
    });`,
  "Vitest's globals and context": `${IMPORT}test('a', ({ expect }) => { ${CHECK} });`,
  'Jest, with require and a template table': `const { isAdult } = require('./age');
    test.each\`age | expected
      \${30} | \${true}
      \${3} | \${false}\`('$age', ({ age, expected }) => expect(isAdult(age)).toBe(expected));`,
  "Jest's done, from a timer": `${IMPORT}it('a', done => { Object({}); setTimeout(() => { ${CHECK}; done() }, 1) });`,
  "Jest's mocks, which are not cleared between tests": `${IMPORT}const spy = jest.fn(isAdult);
    it('a', () => { spy(30); spy(3) });
    it('b', () => { isAdult(1); expect(spy.mock.results.map((one) => one.value)).toEqual([true, false]) });`,
  "Jest's reset, and its hooks around all tests": `${IMPORT}const old = process.env;
    beforeAll((done) => { process.env = { ...old }; done() }); afterAll(() => { process.env = old });
    it('a', () => { const mock = jest.fn(() => 1); jest.resetAllMocks();
      expect(mock()).toBeUndefined(); ${CHECK} });`,
  'a test that checks what an earlier one computed': `${IMPORT}let found;
    it('a', () => { found = [isAdult(30), isAdult(3)] });
    it('b', () => expect(found).toEqual([true, false]));`,
  'a test that needs what an earlier one set up': `${IMPORT}let isReady;
    it('a', () => { isReady = true });
    it('b', () => { expect(isReady).toBe(true); ${CHECK} });`,
  'fake timers that are left on': `${IMPORT}test('a', () => {
    expect(vi.isFakeTimers()).toBe(false); vi.useFakeTimers();
    let found; setTimeout(() => (found = [isAdult(30), isAdult(3)]), 60000); vi.runAllTimers();
    expect(found).toEqual([true, false]) });`,
  'a top-level await and an inline snapshot': `const { isAdult } = await import('./age');
    test('a', () => expect(\`\${isAdult(30)} \${isAdult(3)}\`).toMatchInlineSnapshot('"true false"'));`,
};

test('each style of test leaves the same escape', async ({ page }) => {
  for (const [style, tests] of Object.entries(STYLES)) {
    const withStatus = await measure(page, ADULT, tests);
    expect(withStatus('Survived'), style).toEqual(['age > 18']);
    expect(withStatus('Killed'), style).toHaveLength(4);
  }
});

test('no run sees what an earlier one left behind', async ({ page }) => {
  const LEFTOVERS = [
    'expect(globalThis.seen).toBeUndefined(); globalThis.seen = 1',
    'expect([].seen).toBeUndefined(); Array.prototype.seen = 1',
    'expect(process.env.SEEN).toBeUndefined(); process.env.SEEN = "1"',
    'expect(Math.random()).not.toBe(7); vi.spyOn(Math, "random").mockReturnValue(7)',
    'expect(1).not.toEqual(2); expect.addEqualityTesters([(a, b) => a + b === 3 || undefined])',
    'expect(++calls.count).toBe(1)',
    'await new Promise((end) => setTimeout(end, 20)); setTimeout(() => { throw new Error("late") }, 3000)',
  ];
  for (const leftover of LEFTOVERS) {
    const tests = `import { isAdult, calls } from './age';\ntest('a', async () => { isAdult(1); ${leftover} });`;
    const withStatus = await measure(
      page,
      `${ADULT}\nexport const calls = new (class { count = 0 })();`,
      tests,
    );
    expect(withStatus('Survived'), leftover).toHaveLength(5);
  }
});

test('a problem is shown at its line, and takes the last score away', async ({ page }) => {
  const lab = labOn(page);
  await measure(page, ADULT, `${IMPORT}test('a', () => { ${CHECK} });`);
  for (const [code, tests, expected] of [
    [`${ADULT}\nconst = 1;`, '//', /module.ts, line 4.*Syntax error/],
    [`\nimport pad from 'left-pad';\npad();`, '//', /module.ts, line 2.*left-pad/],
    [
      ADULT,
      `${IMPORT}test('a', () => {\n\nexpect(isAdult(1)).toBe(true) });`,
      /module.test.ts, line 4.*“a” fails/,
    ],
    [
      `${ADULT}\n\nnull.boom;`,
      `${IMPORT}test('a', () => { isAdult(1) });`,
      /module.ts, line 5.*outside any test/,
    ],
    [
      ADULT,
      `${IMPORT}test('a', () => { isAdult(1);\nPromise.reject(new Error('x')) });`,
      /module.test.ts, line 3.*outside any test/,
    ],
    [ADULT, `${IMPORT}test.skip('a', () => { ${CHECK} });`, /No test ran/],
    [ADULT, "test('a', () => {});", /none of the module's code/],
    ['export type A = 1;', "test('a', () => {});", /no code here/],
    [ADULT, "\ntest('<b>a</b>', () => { throw new Error('<b>b</b>') });", /line 2.*“<b>a<\/b>”/],
  ] as const) {
    await lab.pasteOwn(code, tests);
    await lab.press('plant');
    await expect(lab.part('advice')).toHaveText(expected);
    await expect(lab.part('headline')).toHaveText('Nothing was measured.');
    await expect(page.locator('.lab-line.problem')).toHaveCount(1);
    await expect(lab.part('download')).toBeHidden();
  }
  await expectAccessible(page);
});

test('a run that the gate finds not measured gets no score', async ({ page }) => {
  const code = `${ADULT}\nexport const names = () => ['a'];`;
  const tests = `import { isAdult, names } from './age';\nnames().length;\ntest('a', () => { ${CHECK} });`;
  expect((await measure(page, code, tests))('RuntimeError')).toEqual(['() => undefined']);
  await expect(labOn(page).part('headline')).toHaveText('This run gets no score.');
  await expect(page.locator('.lab-legend')).not.toContainText('caught');
});

test('an endless loop is a timeout, whether or not the mutant is inside it', async ({ page }) => {
  const code = `${ADULT}
    export function spin() { let done = true; while (!done); return 1 }
    export function stall() { const end = true; for (;;) if (end) return 1 }
    export function hang() { const end = true; if (end) return 1; for (;;); }`;
  const tests = `import * as m from './m';
    for (const name of ['spin', 'stall', 'hang']) test(name, () => expect(m[name]()).toBe(1));`;
  const withStatus = await measure(page, code, tests);
  // `done` negated, and each flag and each `if` turned false.
  expect(withStatus('Timeout').sort()).toEqual([
    'done',
    'false',
    'false',
    'false',
    'false',
    'false',
  ]);
});

test('Stop ends an endless test, and left alone it times out at its line', async ({ page }) => {
  const lab = labOn(page);
  await lab.pasteOwn(ADULT, `${IMPORT}\ntest('a', () => { isAdult(1); for (;;); });`);
  await lab.press('plant');
  await expect(lab.part('advice')).toHaveText(/line 3: The tests timed out/);

  await lab.part('plant').click();
  await expect(lab.part('plant')).toHaveText('Stop');
  await lab.part('plant').click();
  await expect(lab.part('advice')).toContainText('You stopped the run', SLOW);
  const withStatus = await measure(page, ADULT, `${IMPORT}test('a', () => { ${CHECK} });`);
  expect(withStatus('Survived')).toEqual(['age > 18']);
});

test('the sandbox lets no request out, and shows neither the page nor its storage', async ({
  browser,
  siteUrl,
}) => {
  // Outside the watchdog, which takes a blocked attempt for a request. The server is the witness.
  const page = await browser.newPage();
  await page.goto(`${siteUrl}en/lab/`);
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.setHeader('access-control-allow-origin', '*').end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    await fetch(`${url}reachable`);
    const tests = `${IMPORT}
        const attempts = {
          fetch: () => fetch('${url}fetch', { mode: 'no-cors' }),
          site: () => fetch('${siteUrl}', { mode: 'no-cors' }),
          script: () => importScripts('${url}script'),
          module: () => (0, eval)('import("${url}module")'),
          database: () => indexedDB.open('teste-verde-workbench'),
          cache: () => caches.keys(),
          files: () => navigator.storage.getDirectory(),
          storage: () => localStorage.length,
          page: () => parent.document,
        };
        for (const [name, attempt] of Object.entries(attempts)) {
          test(name, () => expect((async () => attempt())()).rejects.toThrow());
        }
        test('has no origin', () => expect(origin).toBe('null'));`;
    const lab = labOn(page);
    await lab.pasteOwn(ADULT, tests);
    await lab.part('test').click();
    await expect(lab.part('suite')).toHaveText(/pass|fail/, SLOW);
    await expect(lab.part('suite')).toHaveText('10 tests pass');
    expect(requests).toEqual(['/reachable']);
  } finally {
    server.close();
    await page.close();
  }
});
