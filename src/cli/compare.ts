import { compare, MOVES, type Comparison } from '../reports/compare.ts';
import { COUNT_NAMES, escapesIn } from '../reports/counts.ts';
import { compareJson } from '../reports/json-output.ts';
import { openAccepted } from './accept-file.ts';
import { EXIT_BY_STATUS, type Command } from './command.ts';
import type { CliMessages } from './messages.ts';
import { openBoth } from './open-run.ts';
import type { Block, Listing, Row } from './output/blocks.ts';
import { acceptanceBlocks } from './output/decision.ts';
import { OUTPUT_FLAGS, printBlocks, printJson } from './output/print.ts';

function countsTable({ before, after }: Comparison, { t, locale }: CliMessages): Block {
  const row = (name: string, from: number, to: number): Row => [
    t(name),
    from,
    to,
    (to - from).toLocaleString(locale, { signDisplay: 'exceptZero' }),
  ];
  return {
    header: ['', t('column-before'), t('column-after'), t('column-change')],
    rows: [
      ...COUNT_NAMES.map((name) => row(name, before[name], after[name])),
      row('escapes', escapesIn(before), escapesIn(after)),
    ],
  };
}

function blocksOf(comparison: Comparison, listings: Listing[], messages: CliMessages): Block[] {
  const { t } = messages;
  const { warnings, paired, codeConfirmed } = comparison;
  const verdict = t(`verdict-${comparison.verdict}`);
  if (!paired) return [{ warnings }, { verdict }];
  return [
    ...listings,
    // Without a verdict, a fall in the escapes would be read as one.
    ...(comparison.verdict === 'not-comparable' ? [] : [countsTable(comparison, messages)]),
    { header: ['', t('mutants')], rows: MOVES.map((move) => [t(move), comparison[move].length]) },
    { warnings },
    ...acceptanceBlocks(comparison.decision, messages),
    ...(codeConfirmed ? [] : [{ text: t('code-unconfirmed') }]),
    { verdict },
  ];
}

export const compareCommand: Command = {
  name: 'compare',
  operands: ['BEFORE', 'AFTER'],
  flags: ['only', 'accept', ...OUTPUT_FLAGS],
  async run(operands, flags, messages) {
    const [before, after] = await openBoth(operands, flags, messages);
    const comparison = compare(before, after, await openAccepted(flags.accept));
    if (comparison.codeChanged) comparison.warnings.push({ code: 'use-changes', params: {} });
    const listed = flags.list ? MOVES : (['newlyEscaped'] as const);
    const listings = listed.map((kind) => ({ kind, found: comparison[kind] }));
    return {
      exit: EXIT_BY_STATUS[comparison.decision.status],
      stdout: flags.json
        ? printJson(compareJson(comparison, messages.problem), flags.list ? listings : undefined)
        : printBlocks(blocksOf(comparison, listings, messages), flags, messages),
    };
  },
};
