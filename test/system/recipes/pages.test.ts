import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RECIPES, ROOT, recipePath, refusal, sandbox } from './sandbox.ts';

/** Each `sh tested` block of a page, with the `text` block that the page shows as its output. */
function sessionsOf(page: string) {
  const blocks = [...page.matchAll(/^```(.*)\n([^]*?)^```$/gm)];
  return blocks.flatMap(([, meta, script], index) => {
    const [, nextMeta, output] = blocks[index + 1] ?? [];
    const shown = nextMeta?.startsWith('text') ? output : undefined;
    return meta === 'sh tested' ? [{ script: script!, shown }] : [];
  });
}

const OFFLINE_MODULES =
  /^node:(buffer|child_process|crypto|events|fs|os|path|stream\/consumers|url|util)$/;
const ONLY_READS = /^(exists|l?stat|read(File|dir|link)|realpath)Sync$/;

test('there are recipes to test', () => expect(RECIPES).toContain('test-lock'));

test.each(['blind-review', 'plant-bugs', 'protect-tests'])(
  '%s runs and writes only where it says',
  (name) => {
    const source = fs.readFileSync(recipePath(name), 'utf8');
    const effectsIn = (code: string) =>
      [...code.matchAll(/\bfs\.(\w+)|\b(spawn\w*|process\.kill)\(/g)]
        .map((match) => match[1] ?? match[2]!)
        .filter((call) => !ONLY_READS.test(call));
    const [above, below] = source.split('// From here on, the code only reads');
    expect(effectsIn(above!)).not.toEqual([]);
    expect(effectsIn(below!)).toEqual([]);
  },
);

describe.each(RECIPES)('%s', (name) => {
  const source = fs.readFileSync(recipePath(name), 'utf8');

  const imported = [...source.matchAll(/^import .* from '(.*)';$/gm)].map((match) => match[1]!);

  test('imports nothing but Node, and nothing that reaches the network or loads code', () => {
    expect(imported).toContain('node:util');
    expect(imported.filter((module) => !OFFLINE_MODULES.test(module))).toEqual([]);
    expect(source).not.toMatch(/\b(fetch|import|require|eval|Function|WebSocket)\(/);
  });

  test('opens with what it reads, runs and writes, and says "nothing" only where that is so', () => {
    const [, network] = /^\/\/ Network: (none.*)$/m.exec(source)!;
    if (!imported.includes('node:child_process')) expect(network).toBe('none.');
    const [, runs, writes] =
      /^(?:.*\n){3}\/\/ Reads: .+\n\/\/ Runs: (.+)\n\/\/ Writes: (.+)\n/.exec(source)!;
    const calls = [...source.matchAll(/\bfs\.(\w+)/g)].map((match) => match[1]!);
    expect(calls).not.toEqual([]);
    expect(runs === 'nothing.').toBe(!imported.includes('node:child_process'));
    expect(writes === 'nothing.').toBe(calls.every((call) => ONLY_READS.test(call)));
  });

  test('explains itself with --help', () => {
    const { status, out } = sandbox().run(name, ['--help']);
    expect(out).toMatch(new RegExp(`^Usage: node ${name}.mjs[^]*Exit 0`));
    expect(status).toBe(0);
  });

  test.each([[[]], [['--no-such-flag']]])('does not pass when given %j', (args) => {
    expect(sandbox().run(name, args)).toMatchObject(refusal(new RegExp(name)));
  });

  test.each(['en', 'pt'])('does what its %s page shows', (language) => {
    const page = fs.readFileSync(`${ROOT}/content/docs/${language}/recipe-${name}.mdx`, 'utf8');
    expect(page).toContain(`<Recipe name="${name}" />`);
    const sessions = sessionsOf(page);
    expect(sessions.filter(({ shown }) => shown)).not.toEqual([]);
    const box = sandbox();
    const used = RECIPES.filter((recipe) => sessions.some(({ script }) => script.includes(recipe)));
    for (const recipe of used) fs.copyFileSync(recipePath(recipe), box.at(`${recipe}.mjs`));
    for (const { script, shown } of sessions) {
      const { out } = box.exec('sh', ['-c', `exec 2>&1\n${script}`]);
      expect(out).toBe(shown ?? '');
    }
  });
});
