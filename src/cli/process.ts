import { EXIT, type Command } from './command.ts';
import { codeOf } from './error.ts';
import { runCli } from './run.ts';

/** Runs the command line of this process. */
export async function start(commands: Command[]): Promise<void> {
  const { exit, stdout = '', stderr = '' } = await runCli(process.argv.slice(2), commands);

  // Not process.exit(), which cuts long output short on a pipe.
  process.exitCode = exit;
  process.stdout.on('error', (error) => {
    // A reader such as `head` may stop early.
    if (codeOf(error) === 'EPIPE') return;
    process.exitCode = EXIT.failed;
    process.stderr.write(`teste-verde: The output could not be written. ${error.message}\n`);
  });
  process.stdout.write(stdout);
  process.stderr.write(stderr);
}
