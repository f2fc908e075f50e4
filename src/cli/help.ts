import { LANGUAGES } from '../text/language.ts';
import { EXIT, type Command, type Flags } from './command.ts';
import type { CliMessages } from './messages.ts';
import { sections } from './output/terminal.ts';

const VALUES: Partial<Record<keyof Flags, string>> = {
  only: 'GLOB',
  since: 'GIT-REF',
  'max-escapes': 'N',
  accept: 'FILE',
  lang: LANGUAGES.join('|'),
  port: 'N',
};
/** The flags that mean something else in each command. */
const OWN_HELP = ['list', 'json', 'max-escapes', 'since'];

function spelled(flag: keyof Flags): string {
  return `--${flag} ${VALUES[flag] ?? ''}`.trim();
}

export function usage({ name, operands, flags }: Command): string {
  return ['teste-verde', name, ...operands, ...flags.map((flag) => `[${spelled(flag)}]`)].join(' ');
}

export function commandHelp(command: Command, { t }: CliMessages): string {
  const { name, operands, flags, helpParams } = command;
  const helpOf = (flag: string): string =>
    t(`${OWN_HELP.includes(flag) ? name : 'flag'}-${flag}`, helpParams);
  return sections(
    [`${t('usage')} ${usage(command)}`],
    [t(`${name}-summary`)],
    flags.map((flag) => `  ${spelled(flag).padEnd(17)} ${helpOf(flag)}`),
    operands.length > 0 ? [t('run-help')] : [],
    [t(`${name}-exits`, EXIT)],
  );
}

export function generalHelp(commands: Command[], { t }: CliMessages): string {
  return sections(
    [t('usage')],
    ...commands.map((command) => [`  ${usage(command)}`, `      ${t(`${command.name}-summary`)}`]),
    [t('more-help')],
  );
}
