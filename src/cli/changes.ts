import { CHANGE_KINDS, changes, type Changes } from '../reports/changes.ts';
import { changesJson } from '../reports/json-output.ts';
import { EXIT, type Command, type Result } from './command.ts';
import type { CliMessages } from './messages.ts';
import { openBoth } from './open-run.ts';
import type { Block, Listing } from './output/blocks.ts';
import { OUTPUT_FLAGS, printBlocks, printJson } from './output/print.ts';

/** The exit code, and the string that explains it. */
function judge(result: Changes, limit: number): [Result['exit'], string] {
  if (!result.usable) return [EXIT.failed, 'verdict-not-comparable'];
  if (result.regressions.length > 0) return [EXIT.worse, 'changes-regressed'];
  if (result.newEscapes.length > limit) return [EXIT.worse, 'changes-untested'];
  if (result.inconclusive) return [EXIT.failed, 'verdict-not-comparable'];
  return [EXIT.ok, result.newEscapes.length > 0 ? 'changes-tolerated' : 'changes-clean'];
}

function blocksOf(result: Changes, listings: Listing[], { t }: CliMessages): Block[] {
  const { warnings } = result;
  if (!result.usable) return [{ warnings }];
  return [
    ...listings,
    {
      header: ['', t('mutants')],
      rows: CHANGE_KINDS.map((kind) => [t(`row-${kind}`), result[kind].length]),
    },
    { warnings },
  ];
}

export const changesCommand: Command = {
  name: 'changes',
  operands: ['BASE', 'HEAD'],
  flags: ['only', 'max-escapes', ...OUTPUT_FLAGS],
  async run(operands, flags, messages) {
    const result = changes(...(await openBoth(operands, flags, messages)));
    const limit = Number(flags['max-escapes'] ?? 0);
    const [exit, key] = judge(result, limit);
    const listed = flags.list ? CHANGE_KINDS : (['regressions', 'newEscapes'] as const);
    const listings = listed.map((kind) => ({ kind, found: result[kind] }));
    if (flags.json) {
      const json = changesJson(result, messages.problem);
      return { exit, stdout: printJson(json, flags.list ? listings : undefined) };
    }
    const verdict = messages.t(key, { limit, count: result.newEscapes.length });
    const blocks = [...blocksOf(result, listings, messages), { verdict }];
    return { exit, stdout: printBlocks(blocks, flags, messages) };
  },
};
