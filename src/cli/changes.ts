import { CHANGE_KINDS, changes, type Changes } from '../reports/changes.ts';
import { changesJson } from '../reports/json-output.ts';
import { openAccepted } from './accept-file.ts';
import { forkFrom, guessBase } from './checkout/base-commit.ts';
import { checkoutOf } from './checkout/checkout.ts';
import { isHomeOfRun, projectOf } from './checkout/project.ts';
import { EXIT_BY_STATUS, type Command } from './command.ts';
import type { CliMessages } from './messages.ts';
import { matcherOf } from './only.ts';
import { openBoth } from './open-run.ts';
import type { Block, Listing } from './output/blocks.ts';
import { acceptanceBlocks, changeBlocks } from './output/decision.ts';
import { OUTPUT_FLAGS, printBlocks, printJson } from './output/print.ts';

/** The key of the string that explains the decision. */
function verdictOn({ decision: { status, regressions, escapes } }: Changes): string {
  if (status === 'not-measured') return 'not-measured';
  if (status === 'fail') return regressions.length > 0 ? 'changes-regressed' : 'changes-untested';
  return escapes.length > 0 ? 'changes-tolerated' : 'changes-clean';
}

function countsTable(result: Changes, { t }: CliMessages): Block {
  return {
    header: ['', t('mutants')],
    rows: CHANGE_KINDS.map((kind) => [t(`row-${kind}`), result[kind].length]),
  };
}

export const changesCommand: Command = {
  name: 'changes',
  operands: ['BASE', 'HEAD'],
  flags: ['only', 'since', 'max-escapes', 'accept', ...OUTPUT_FLAGS],
  async run(operands, flags, messages) {
    const [base, head, opened] = await openBoth(operands, flags, messages);
    const project = projectOf(opened);
    const isHome = flags.since !== undefined || isHomeOfRun(project);
    const since = flags.since
      ? forkFrom(flags.since, project)
      : isHome
        ? guessBase(base, project)
        : undefined;
    const checkout = isHome
      ? checkoutOf(project, { since, isWanted: matcherOf(flags.only) })
      : undefined;
    const limit = Number(flags['max-escapes'] ?? 0);
    const result = changes(base, head, {
      limit,
      accept: await openAccepted(flags.accept),
      checkout,
    });
    const { decision, warnings } = result;
    const exit = EXIT_BY_STATUS[decision.status];
    const listed = flags.list ? CHANGE_KINDS : (['regressions', 'newEscapes'] as const);
    const listings: Listing[] = listed.map((kind) => ({ kind, found: result[kind] }));
    if (flags.list) listings.push({ kind: 'accepted', found: decision.acceptedEscapes });
    if (flags.json) {
      const json = changesJson(result, messages.problem);
      return { exit, stdout: printJson(json, flags.list ? listings : undefined) };
    }
    const findings: Block[] = [
      ...listings,
      countsTable(result, messages),
      {
        text: since ? messages.t('change-since', { ref: since.name }) : messages.t('reports-alone'),
      },
      ...changeBlocks(result.changedLines, checkout, messages),
    ];
    const verdict = messages.t(verdictOn(result), { limit, count: decision.escapes.length });
    const blocks = [
      ...(result.usable ? findings : []),
      { warnings },
      ...acceptanceBlocks(decision, messages),
      { verdict },
    ];
    return { exit, stdout: printBlocks(blocks, flags, messages) };
  },
};
