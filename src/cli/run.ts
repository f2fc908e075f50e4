import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../reports/phrases.ts';
import { CodedError } from '../reports/problem.ts';
import { COMMON_LANGUAGE } from '../text/language.ts';
import { languageOf, mistakeIn, parseArguments, type Arguments } from './arguments.ts';
import { changesCommand } from './changes.ts';
import { EXIT, type Command, type Result } from './command.ts';
import { compareCommand } from './compare.ts';
import { CliError } from './error.ts';
import { escapesCommand } from './escapes.ts';
import { commandHelp, generalHelp, usage } from './help.ts';
import { messagesIn, type CliMessages } from './messages.ts';

/** Those that need nothing but their input, and so are in the download too. */
export const REPORT_COMMANDS = [escapesCommand, compareCommand, changesCommand];

function failure(message: string): Result {
  return { exit: EXIT.failed, stderr: `teste-verde: ${printable(message)}\n` };
}

async function dispatch(
  given: Arguments,
  commands: Command[],
  messages: CliMessages,
): Promise<Result> {
  const { name, operands, flags } = given;
  if (flags.version) return { exit: EXIT.ok, stdout: `${manifest.version}\n` };
  if (name === undefined) {
    const help = generalHelp(commands, messages);
    return flags.help ? { exit: EXIT.ok, stdout: help } : { exit: EXIT.failed, stderr: help };
  }
  const command = commands.find((one) => one.name === name);
  if (!command) {
    throw new CliError('no-such-command', {
      name,
      known: commands.map((one) => one.name).join(', '),
    });
  }
  if (flags.help) return { exit: EXIT.ok, stdout: commandHelp(command, messages) };
  const mistake = mistakeIn(given, command);
  if (!mistake) return command.run(operands, flags, messages);
  return failure(`${messages.problem(mistake)} ${messages.t('usage')} ${usage(command)}`);
}

/** Never throws: an uncaught error would exit 1, which means that the tests got worse. */
export async function runCli(args: string[], commands = REPORT_COMMANDS): Promise<Result> {
  const given = parseArguments(args);
  const messages = await messagesIn(languageOf(given.flags) ?? COMMON_LANGUAGE);
  try {
    return await dispatch(given, commands, messages);
  } catch (error) {
    const unexpected = { code: 'unexpected', params: { reason: String(error) } };
    return failure(messages.problem(error instanceof CodedError ? error : unexpected));
  }
}
