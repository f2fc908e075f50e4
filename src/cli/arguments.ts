import { parseArgs } from 'node:util';
import { COMMON_LANGUAGE, LANGUAGES, type Language } from '../text/language.ts';
import type { Command, Flags } from './command.ts';
import { CliError } from './error.ts';

const OPTIONS = {
  only: { type: 'string', multiple: true },
  since: { type: 'string' },
  'max-escapes': { type: 'string' },
  accept: { type: 'string' },
  strings: { type: 'boolean' },
  list: { type: 'boolean' },
  json: { type: 'boolean' },
  markdown: { type: 'boolean' },
  lang: { type: 'string' },
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export interface Arguments {
  name: string | undefined;
  operands: string[];
  flags: Flags & { help?: boolean; version?: boolean };
  /** Each flag as it was typed. */
  typed: { name: string; rawName: string; value?: string }[];
}

/** Lenient, so that `mistakeIn` can word each mistake for the command in hand. */
export function parseArguments(args: string[]): Arguments {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const [name, ...operands] = positionals;
  const typed = tokens.filter((token) => token.kind === 'option');
  return { name, operands, flags: values as Arguments['flags'], typed };
}

/** A region, as in a locale's name, is passed over. */
export function languageOf({ lang = COMMON_LANGUAGE }: Flags): Language | undefined {
  const [code] = String(lang).toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === code);
}

export function mistakeIn(given: Arguments, command: Command): CliError | undefined {
  const { operands, flags, typed } = given;
  for (const { name, rawName: flag, value } of typed) {
    const known = command.flags.find((one) => one === name);
    if (!known) return new CliError('no-such-flag', { flag });
    if (OPTIONS[known].type === 'boolean') {
      if (value !== undefined) return new CliError('takes-no-value', { flag });
    } else if (!value || value.startsWith('--')) {
      // An unset variable in a script must not turn a scope off, or swallow the next flag.
      return new CliError('needs-value', { flag });
    }
  }
  if (!languageOf(flags)) {
    return new CliError('bad-language', { value: flags.lang ?? '', known: LANGUAGES.join(', ') });
  }
  if (!/^\d+$/.test(flags['max-escapes'] ?? '0')) {
    return new CliError('bad-maximum', { value: flags['max-escapes'] ?? '' });
  }
  if (flags.json && flags.markdown) return new CliError('json-or-markdown');
  const missing = command.operands[operands.length];
  if (missing) return new CliError('missing-operand', { operand: missing });
  const extra = operands[command.operands.length];
  if (extra === undefined) return undefined;
  return new CliError(flags.only ? 'unquoted-glob' : 'extra-operand', { extra });
}
