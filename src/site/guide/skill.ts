import { fill } from '../../text/fill.ts';
import { blockAfter, pick, type Practice } from './practice.ts';

export const SKILL_PATH = '/skills/measure-tests/SKILL.md';

/** What the skill takes from a practice project, as `{python-run}` and the like. */
function partsOf({ id, setup, commands, files }: Practice): [string, string][] {
  const settings =
    id === 'python'
      ? blockAfter(pick(files, 'pyproject.toml', 'file'), 'Copy these')
      : pick(files, 'stryker.config.json', 'file').trimEnd();
  // The rest of `read` names a module of the practice project.
  const count = pick(commands, 'read', 'block').slice(0, 1);
  const blocks = { ...setup, ...commands, count, settings: [settings] };
  return Object.entries(blocks).map(([name, lines]) => [`${id}-${name}`, lines.join('\n')]);
}

/** Fills the skill with the guide's own commands and settings, and with the `others` given. */
export function skillText(
  template: string,
  practices: Record<string, Practice>,
  others: Record<string, string>,
): string {
  const stacks = ['python', 'typescript'].map((id) => pick(practices, id, 'practice project'));
  const parts = { ...Object.fromEntries(stacks.flatMap(partsOf)), ...others };
  return fill(template, (name) => pick(parts, name, 'part of the skill'));
}
