import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { ENV, NODE, recipePath, refusal, sandbox, utf16, type Sandbox } from './sandbox.ts';

const CODE = 'exports.free = (total) => total >= 100;';
const patch = (to: string, from = CODE, file = 'src/shop.js') =>
  `--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n-${from}\n+${to}\n`;
const CAUGHT = patch(CODE.replace('>=', '<'));
const ESCAPES = patch(CODE.replace('>=', '>'));
const PROJECT = {
  'src/shop.js': `${CODE}\n`,
  'check.js': "require('node:assert').ok(require('./src/shop.js').free(150));\n",
};

const plant = (box: Sandbox, ...flags: string[]) =>
  box.run('plant-bugs', ['bugs', ...flags, '--', 'node', 'check.js']);

/** Every path under a folder, with its size and the time it was last written. Follows no link. */
function stateOf(file: string): unknown[] {
  const stats = fs.lstatSync(file);
  const names = stats.isDirectory() ? fs.readdirSync(file) : [];
  return [file, stats.size, stats.mtimeMs, ...names.map((name) => stateOf(`${file}/${name}`))];
}

test('passes when every bug is caught', () => {
  expect(plant(sandbox({ ...PROJECT, 'bugs/inversão total.diff': CAUGHT }))).toMatchObject({
    status: 0,
    out: 'caught    inversão total.diff\nCaught 1 of 1 planted bug(s).\n',
  });
});

test('fires on an escape, and counts apart the patches that plant nothing', () => {
  const box = sandbox({
    ...PROJECT,
    'bugs/a.patch': CAUGHT,
    'bugs/b.patch': ESCAPES,
    'bugs/c.patch': patch('x', 'a line that is not there'),
    'bugs/d.patch': '',
    'bugs/e.patch': patch(CODE),
    'bugs/f.patch': patch(CODE.replace('100', '200')),
    'bugs/notes.md': 'Not a patch.',
  });
  const { status, out } = plant(box);
  expect(out.match(/^\w+ +\w\.patch/gm)).toEqual([
    'caught    a.patch',
    'escaped   b.patch',
    'unapplied c.patch',
    'unapplied d.patch',
    'unapplied e.patch',
    'caught    f.patch',
  ]);
  expect(out).toContain('Caught 2 of 3 planted bug(s).\n3 patch(es) did not apply');
  expect(status).toBe(1);
});

test.each([
  ['a patch in UTF-16', { 'bugs/a.patch': utf16(CAUGHT) }],
  ['a patch with a BOM and CRLF', { 'bugs/a.patch': `\uFEFF${CAUGHT.replaceAll('\n', '\r\n')}` }],
  ['a patch with no final newline', { 'bugs/a.patch': CAUGHT.trimEnd() }],
])('applies %s', (_, files) => {
  expect(plant(sandbox({ ...PROJECT, ...files })).out).toContain('Caught 1 of 1');
});

test('gives the result as JSON, and keeps the output of each run', () => {
  const box = sandbox({ ...PROJECT, 'bugs/a.patch': CAUGHT, 'bugs/b.patch': ESCAPES });
  const { status, out } = plant(box, '--json', '--logs', 'logs');
  expect(JSON.parse(out)).toMatchObject({
    planted: 2,
    caught: 1,
    escaped: 1,
    bugs: [
      { patch: 'bugs/a.patch', outcome: 'caught', log: 'logs/a.patch.log' },
      { patch: 'bugs/b.patch', outcome: 'escaped', log: 'logs/b.patch.log' },
    ],
  });
  expect(box.read('logs/a.patch.log')).toContain('AssertionError');
  expect(box.read('logs/b.patch.log')).toBe('');
  expect(status).toBe(1);
});

test('keeps the logs where it says, when their path goes up from a link', () => {
  const box = sandbox({ ...PROJECT, 'bugs/a.patch': CAUGHT, 'deep/down/file': '' });
  box.link('door', 'deep/down');
  const { bugs } = JSON.parse(plant(box, '--json', '--logs', 'door/../logs').out);
  expect(box.read(bugs[0].log)).toContain('AssertionError');
});

test('adds little to the path of the copy, since that of a Unix socket has a limit', () => {
  const box = sandbox({ ...PROJECT, 'bugs/a.patch': CAUGHT });
  box.run('plant-bugs', ['bugs', '--logs=logs', 'pwd; node check.js']);
  expect(box.read('logs/a.patch.log')).toMatch(/^.*\/plant-bugs-\w{6}\/meu projeto/);
});

describe('a patch that does not build', () => {
  const BUGS = { 'bugs/a.patch': patch(`${CODE} )`), 'bugs/b.patch': ESCAPES };
  const COUNTED_APART =
    /^unbuilt +a.patch\nescaped +b.patch\nCaught 0 of 1 .*\n1 patch.* not build/;

  test.each([['node check.js'], ['node --test check.js']])('is not caught by %s', (command) => {
    const box = sandbox({ ...PROJECT, ...BUGS });
    expect(box.run('plant-bugs', ['bugs', command]).out).toMatch(COUNTED_APART);
  });

  test.each(['go', 'cargo', 'maven', 'pytest', 'vitest'])('is known by what %s prints', (tool) => {
    const box = sandbox({
      ...PROJECT,
      ...BUGS,
      'said.txt': fs.readFileSync(`${import.meta.dirname}/fixtures/${tool}-unbuilt.txt`),
    });
    const command = 'node check.js 2>/dev/null || { cat said.txt; exit 1; }';
    expect(box.run('plant-bugs', ['bugs', command]).out).toMatch(COUNTED_APART);
  });

  test('is known by --build, whatever the tool prints', () => {
    const box = sandbox({ ...PROJECT, ...BUGS });
    const build = ['--build', 'node --check src/shop.js 2>/dev/null'];
    expect(plant(box, ...build).out).toMatch(COUNTED_APART);
  });

  test.each([
    ["JSON.parse('{');"],
    ["throw new SyntaxError('bad total');"],
    ["new RegExp('(');"],
    ["throw new Error('Parse failure: x');"],
  ])('is not one that fails on %s', (bug) => {
    const box = sandbox({ ...PROJECT, 'bugs/a.patch': patch(`${CODE} ${bug}`) });
    expect(plant(box).out).toContain('Caught 1 of 1');
  });
});

test('says when a bug escaped in a file that the tests never load', () => {
  const box = sandbox({
    ...PROJECT,
    'src/other.js': `${CODE}\n`,
    'bugs/a.patch': ESCAPES,
    'bugs/b.patch': patch('x', CODE, 'src/other.js'),
  });
  expect(plant(box)).toMatchObject({
    status: 1,
    out: expect.stringContaining(
      'a.patch\nescaped   b.patch  (passes even with src/other.js wrecked)',
    ),
  });
});

test('counts an escape when the tests load what --build makes, and an old build is there', () => {
  const box = sandbox({
    ...PROJECT,
    'dist/shop.js': CODE,
    'check.js': PROJECT['check.js'].replace('src', 'dist'),
    'bugs/a.patch': ESCAPES,
  });
  expect(plant(box, '--build', 'cp src/shop.js dist')).toMatchObject({
    status: 1,
    out: 'escaped   a.patch\nCaught 0 of 1 planted bug(s).\n',
  });
});

test('applies a patch to code checked out with CRLF', () => {
  const box = sandbox({
    ...PROJECT,
    'src/shop.js': `// Shop\r\n${CODE}\r\n// End\r\n`,
    'bugs/a.patch': `${CAUGHT.replace('-1 +1 @@', '-1,3 +1,3 @@\n // Shop')} // End\n`,
  });
  expect(plant(box).out).toContain('Caught 1 of 1');
});

test('takes a shell line or a full path as the command, from another folder', () => {
  const box = sandbox({ ...PROJECT, 'bugs/a.patch': CAUGHT });
  box.write({ [`${box.dir}-tools/env.js`.replace(box.at('..'), '..')]: '' });
  for (const command of [
    ['node check.js && echo ok'],
    ['node', box.at('check.js')],
    [`cd '${box.dir}' && node -r '${box.dir}-tools/env.js' check.js`],
  ]) {
    const args = [box.at('bugs'), '--project', box.dir, '--', ...command];
    expect(box.run('plant-bugs', args, { cwd: box.at('..') }).status).toBe(0);
  }
});

describe('never touches the original', () => {
  test('when it holds links, and the tests write through them', () => {
    const box = sandbox({
      ...PROJECT,
      '../outside/data.txt': 'kept',
      'bugs/a.patch': CAUGHT,
      'bugs/b.patch': patch('x', 'kept', '../outside/data.txt'),
      'check.js': `for (const file of ['own/x', 'out/data.txt', 'file', 'broken', 'new'])
          require('node:fs').writeFileSync(file, 'written');
        require('node:assert').ok(require('./own/shop.js').free(150));`,
    });
    box.link('own', box.at('src'));
    box.link('out', '../outside');
    box.link('file', box.at('../outside/data.txt'));
    box.link('broken', box.at('src/missing'));
    box.link('src/loop', '..');
    const before = stateOf(box.at('..'));
    expect(plant(box).out).toMatch(/^caught +a.patch\nunapplied b.patch/);
    expect(stateOf(box.at('..'))).toEqual(before);
  });

  test('when a patched file lies behind a link that leaves the copy', () => {
    const box = sandbox({
      ...PROJECT,
      '../bin/python3/a.js': `${CODE}\n`,
      'bugs/a.patch': patch('x', CODE, 'py/a.js'),
      'bugs/b.patch': ESCAPES,
    });
    box.link('py', '../bin/python3');
    const before = stateOf(box.at('..'));
    expect(plant(box).out).toMatch(/^unapplied a.patch/);
    expect(stateOf(box.at('..'))).toEqual(before);
  });

  test('when a patch removes a link to an interpreter', () => {
    const box = sandbox({
      ...PROJECT,
      '../bin/python3': 'kept',
      'bugs/a.patch':
        'diff --git a/py b/py\ndeleted file mode 120000\n--- a/py\n+++ /dev/null\n@@ -1 +0,0 @@\n',
    });
    const target = fs.realpathSync(box.at('../bin/python3'));
    fs.appendFileSync(box.at('bugs/a.patch'), `-${target}\n\\ No newline at end of file\n`);
    box.link('py', target);
    expect(plant(box).out).toMatch(/^escaped +a.patch/);
    expect(box.read('../bin/python3')).toBe('kept');
  });

  test('when it is a git worktree, and the tests call git', () => {
    const box = sandbox({ ...PROJECT, 'bugs/a.patch': CAUGHT });
    box.commit();
    box.git('worktree', 'add', '-q', '../tree');
    const before = stateOf(box.at('..'));
    const run = box.run('plant-bugs', ['bugs', 'git commit -qam planted; node check.js'], {
      cwd: box.at('../tree'),
      env: { GIT_DIR: box.at('.git/worktrees/tree') },
    });
    expect(run.out).toContain('Caught 1 of 1');
    expect(stateOf(box.at('..'))).toEqual(before);
  });

  test('and leaves no copy behind, even in a temporary folder inside a repository', () => {
    const box = sandbox({
      ...PROJECT,
      'bugs/a.patch': `diff --git a/src/shop.js b/src/shop.js\n${CAUGHT}`,
    });
    fs.mkdirSync(box.at('tmp'));
    box.commit();
    const run = box.run('plant-bugs', ['bugs', 'node check.js'], {
      env: { TMPDIR: box.at('tmp') },
    });
    expect(run.status).toBe(0);
    expect(fs.readdirSync(box.at('tmp'))).toEqual([]);
  });
});

describe('a run that hangs', () => {
  /** The bug starts a child and a detached one. Each beats into a file, and ends by itself late. */
  function hanging() {
    const box = sandbox({
      ...PROJECT,
      'beat.js': `setInterval(() => require('node:fs').appendFileSync(process.env.BEATS, process.argv[2]), 20);
        setTimeout(process.exit, 60000);`,
      'bugs/a.patch': patch(
        `${CODE} for (const detached of [false, true]) require('node:child_process')` +
          ".spawn(process.execPath, ['beat.js', detached ? 'd' : 'c'], { detached });",
      ),
      '../beats': '',
    });
    const bothBeat = () => expect(new Set(box.read('../beats'))).toEqual(new Set('cd'));
    async function expectSilence() {
      bothBeat();
      const beats = box.read('../beats');
      await new Promise((resolve) => setTimeout(resolve, 500));
      expect(box.read('../beats')).toBe(beats);
    }
    return { box, bothBeat, expectSilence, env: { ...ENV, BEATS: box.at('../beats') } };
  }

  test('is killed with its whole tree at the time limit', async () => {
    const { box, env, expectSilence } = hanging();
    const { out } = box.run('plant-bugs', ['bugs', '--timeout', '5', 'node check.js'], { env });
    expect(out).toMatch(/^timeout +a.patch\nCaught 1 of 1 .*\n1 of those only ran out of time/);
    await expectSilence();
  });

  test('has no server left from the run before it', async () => {
    const { box, env } = hanging();
    const command = 'node beat.js c & until [ -s "$BEATS" ]; do sleep 0.1; done';
    box.run('plant-bugs', ['bugs', command], { env });
    const beats = box.read('../beats');
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(box.read('../beats')).toBe(beats);
    expect(beats).toContain('c');
  });

  test.each(['SIGINT', 'SIGQUIT'] as const)(
    'is killed when the planter gets %s',
    async (signal) => {
      const { box, env, bothBeat, expectSilence } = hanging();
      const args = [recipePath('plant-bugs'), 'bugs', 'node check.js'];
      const planter = spawn(NODE, args, { cwd: box.dir, env });
      await vi.waitFor(bothBeat, 30_000);
      planter.kill(signal);
      expect(await once(planter, 'exit')).toEqual([2, null]);
      await expectSilence();
    },
  );
});

describe('refuses', () => {
  const withBug = { ...PROJECT, 'bugs/a.patch': CAUGHT };

  test.each([
    [
      'a red baseline',
      { ...withBug, 'check.js': "throw 'broken'" },
      [],
      /broken[^]*the tests fail/,
    ],
    [
      'a slow baseline',
      { ...withBug, 'check.js': 'setTimeout(() => {}, 60000)' },
      ['--timeout=0.2'],
      /Raise --timeout/,
    ],
    ['a baseline that needs an excluded folder', withBug, ['--exclude=src'], /the tests fail/],
    ['a folder with no patch', { ...PROJECT, 'bugs/a.txt': CAUGHT }, [], /holds no .patch/],
    ['a missing folder', PROJECT, [], /bugs is not a folder/],
    ['patches of which none applies', { ...PROJECT, 'bugs/a.patch': '' }, [], /no patch applied/],
    [
      'patches of which most do not apply',
      { ...withBug, 'bugs/b.patch': '', 'bugs/c.patch': '', 'bugs/d.patch': '' },
      [],
      /only 1 of 4 patches applied/,
    ],
    ['a build that fails with no bug', withBug, ['--build=exit 1'], /--build command fails/],
    [
      'a baseline that needs an excluded path',
      withBug,
      ['--exclude=src/shop.js'],
      /the tests fail/,
    ],
    ['a time limit that is no number', withBug, ['--timeout=soon'], /Give seconds/],
  ])('%s', (_, files, flags, cause) => {
    const run = plant(sandbox(files), ...flags);
    expect(run).toMatchObject(refusal(cause));
    expect(run.out).not.toContain('Caught');
  });

  test('a suite that passes only on its first run', () => {
    const box = sandbox({ ...PROJECT, 'bugs/a.patch': ESCAPES });
    const mark = JSON.stringify(box.at('../ran'));
    box.write({ 'check.js': `require('node:fs').mkdirSync(${mark});` });
    expect(plant(box)).toMatchObject(refusal(/make them pass on every run/));
  });

  test('tests that load the original, as after pip install -e', () => {
    const box = sandbox({ ...withBug, 'bugs/b.patch': patch(')') });
    const original = JSON.stringify(box.at('src/shop.js'));
    box.write({ 'check.js': PROJECT['check.js'].replace("'./src/shop.js'", original) });
    expect(plant(box)).toMatchObject(refusal(/load the copy, and not an installed package/));
  });

  test('a pipe that hides the exit code of the tests', () => {
    const run = sandbox(withBug).run('plant-bugs', ['bugs', 'node check.js | cat']);
    expect(run).toMatchObject(refusal(/no pipe hides their exit code/));
  });

  test('a temporary folder that does not exist', () => {
    const box = sandbox(withBug);
    const run = box.run('plant-bugs', ['bugs', 'true'], { env: { TMPDIR: box.at('gone') } });
    expect(run).toMatchObject(refusal(/^plant-bugs: .*no such file or directory.*gone/));
  });

  test('a command that does not exist', () => {
    const run = sandbox(withBug).run('plant-bugs', ['bugs', '--', 'no-such-runner', 'all']);
    expect(run).toMatchObject(refusal(/could not start no-such-runner/));
  });

  test('a link to a folder above the project', () => {
    const box = sandbox(withBug);
    box.link('up', '..');
    expect(plant(box)).toMatchObject(refusal(/above the project. Use --exclude/));
  });
});
