import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readPractices } from '../../../src/site/guide/practice.ts';
import { SKILL_PATH, skillText } from '../../../src/site/guide/skill.ts';

const practices = readPractices(new URL('../../../', import.meta.url));
const template = readFileSync('content/skills/measure-tests.md', 'utf8');
const OTHERS = { reader: 'READER', yardstick: 'YARDSTICK', prompt: 'PROMPT' };
const skill = skillText(template, practices, OTHERS);

test('the skill keeps to the Agent Skills format', () => {
  const { name, description, compatibility, ...rest } = parse(skill.split('---\n')[1]!);
  expect(SKILL_PATH).toBe(`/skills/${name}/SKILL.md`);
  expect(name).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(compatibility.length).toBeLessThanOrEqual(500);
  expect(rest).toEqual({});
  expect(skill.split('\n').length).toBeLessThan(500);
});

test.each(['python', 'typescript'])("it gives the guide's %s commands, in order", (id) => {
  const { setup, commands } = practices[id]!;
  const { run, read, rerun, verdict } = commands;
  const blocks = [setup.tool, run, read!.slice(0, 1), rerun, verdict];
  const places = blocks.map((lines) => skill.indexOf(lines!.join('\n')));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

test('a part that nothing fills stops the build', () => {
  expect(() => skillText('{python-walk}', practices, OTHERS)).toThrow('"python-walk"');
});
