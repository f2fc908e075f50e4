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

test('there are recipes to test', () => expect(RECIPES).toContain('test-lock'));

describe.each(RECIPES)('%s', (name) => {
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
