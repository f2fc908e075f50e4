import { COUNT_NAMES, escapesIn, type Counts } from '../reports/counts.ts';
import { escapesJson } from '../reports/json-output.ts';
import { isEscape, type Run } from '../reports/model.ts';
import type { ScopedRun } from '../reports/scope.ts';
import { summarize, type Summary } from '../reports/summary.ts';
import { EXIT, type Command, type Flags } from './command.ts';
import type { CliMessages } from './messages.ts';
import { narrowToGlobs } from './only.ts';
import { openRun } from './open-run.ts';
import type { Block, Listing, Row } from './output/blocks.ts';
import { OUTPUT_FLAGS, printBlocks, printJson } from './output/print.ts';
import { narrowToChanges } from './since.ts';

type Named = [name: string, counts: Counts];

function countsTable(title: string, named: Named[], run: Run, { t }: CliMessages): Block {
  const columns = COUNT_NAMES.filter((name) => name !== 'killed' || !run.survivorsOnly);
  const rows = named.map(([name, counts]): Row => [
    name,
    escapesIn(counts),
    ...columns.map((column) => counts[column]),
  ]);
  return {
    header: [t(title), t('escapes'), ...columns.map((name) => t(name))],
    rows,
    nameLast: true,
  };
}

function headline({ tool, total, score }: Summary, { t, locale }: CliMessages): string {
  const count = t('escaped', { tool, count: escapesIn(total) });
  if (score === undefined) return count;
  // Never a full score while anything escapes.
  const share = score < 1 ? Math.min(score, 0.999) : 1;
  const percent = share.toLocaleString(locale, { style: 'percent', minimumFractionDigits: 1 });
  return `${count} ${t('score')}: ${percent}.`;
}

function functionCounts({ modules }: Summary, { t }: CliMessages): Named[] {
  return modules
    .filter(({ functions }) => functions.some(({ name }) => name))
    .flatMap(({ path, functions }) =>
      functions.map(({ name, counts }): Named => [`${path}  ${name ?? t('top-level')}`, counts]),
    )
    .filter(([, counts]) => escapesIn(counts) > 0)
    .sort(([, a], [, b]) => escapesIn(b) - escapesIn(a));
}

function listingOf({ modules }: Run): Listing {
  const found = modules.flatMap(({ path, mutants }) =>
    mutants.filter(({ outcome }) => isEscape(outcome)).map((after) => ({ path, after })),
  );
  return { kind: 'escapes', found };
}

function blocksOf(run: Run, summary: Summary, flags: Flags, messages: CliMessages): Block[] {
  const { t } = messages;
  const { warnings } = summary;
  // A table of zeros would read as a perfect run.
  if (!summary.usable || run.modules.length === 0) return [{ warnings }];
  const modules = summary.modules.map(({ path, counts }): Named => [path, counts]);
  return [
    { verdict: headline(summary, messages) },
    ...(flags.only ? [{ text: t('scope-only', { globs: flags.only.join(', ') }) }] : []),
    ...(flags.since ? [{ text: t('scope-since', { ref: flags.since }) }] : []),
    countsTable('module', [...modules, [t('total'), summary.total]], run, messages),
    countsTable('function', functionCounts(summary, messages), run, messages),
    ...(flags.list || flags.markdown ? [listingOf(run)] : []),
    { warnings },
  ];
}

export const escapesCommand: Command = {
  name: 'escapes',
  operands: ['RUN'],
  flags: ['only', 'since', 'max-escapes', ...OUTPUT_FLAGS],
  async run([path = ''], flags, messages) {
    const whole = await openRun(path, messages, flags.json && !flags.list && !flags.since);
    const [matched] = narrowToGlobs([whole], flags.only) as [ScopedRun];
    const run = flags.since ? narrowToChanges(matched, flags.since) : matched;
    const summary = summarize(run);
    const limit = Number(flags['max-escapes'] ?? Infinity);
    const tooMany = summary.usable && escapesIn(summary.total) > limit;
    const exit = tooMany ? EXIT.worse : summary.usable ? EXIT.ok : EXIT.failed;
    if (flags.json) {
      const listings = flags.list ? [listingOf(run)] : undefined;
      return { exit, stdout: printJson(escapesJson(summary, messages.problem), listings) };
    }
    const blocks = blocksOf(run, summary, flags, messages);
    if (tooMany) blocks.push({ verdict: messages.t('over-limit', { limit }) });
    const text = printBlocks(blocks, flags, messages);
    // Markdown goes on to a pull request, where an empty comment would say nothing.
    return summary.usable || flags.markdown ? { exit, stdout: text } : { exit, stderr: text };
  },
};
