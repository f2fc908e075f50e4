import { caughtIn, COUNT_NAMES, escapesIn, type Counts } from '../reports/counts.ts';
import type { Checkout } from '../reports/edits.ts';
import { judgeRun, type RunJudgement } from '../reports/escapes.ts';
import { escapesJson } from '../reports/json-output.ts';
import type { Run } from '../reports/model.ts';
import type { Warning } from '../reports/problem.ts';
import type { ScopedRun } from '../reports/scope.ts';
import type { Summary } from '../reports/summary.ts';
import { openAccepted } from './accept-file.ts';
import { forkFrom } from './checkout/base-commit.ts';
import { checkoutOf, strangersIn, type ProjectCheckout } from './checkout/checkout.ts';
import { isHomeOfRun, projectOf, type Project } from './checkout/project.ts';
import { EXIT, EXIT_BY_STATUS, type Command, type Flags } from './command.ts';
import { CliError } from './error.ts';
import type { CliMessages } from './messages.ts';
import { matcherOf, narrowToGlobs } from './only.ts';
import { openRun } from './open-run.ts';
import type { Block, Listing, Row } from './output/blocks.ts';
import { acceptanceBlocks, changeBlocks, unseenTests } from './output/decision.ts';
import { OUTPUT_FLAGS, printBlocks, printJson } from './output/print.ts';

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
  const caught = caughtIn(total);
  return `${count} ${t('score-of', { percent, caught, judged: caught + escapesIn(total) })}`;
}

function functionCounts({ modules }: Summary, { t }: CliMessages): Named[] {
  return modules
    .filter(({ functions }) => functions.some(({ name }) => name))
    .flatMap(({ path, functions }) =>
      functions.map(({ name, counts }): Named => [`${path}  ${name ?? t('no-name')}`, counts]),
    )
    .filter(([, counts]) => escapesIn(counts) > 0)
    .sort(([, a], [, b]) => escapesIn(b) - escapesIn(a));
}

function countBlocks({ run, summary }: RunJudgement, flags: Flags, messages: CliMessages): Block[] {
  const { t } = messages;
  const modules = summary.modules.map(({ path, counts }): Named => [path, counts]);
  return [
    { verdict: headline(summary, messages) },
    ...(flags.only ? [{ text: t('scope-only', { globs: flags.only.join(', ') }) }] : []),
    ...(flags.since ? [{ text: t('scope-since', { ref: flags.since }) }] : []),
    countsTable('module', [...modules, [t('total'), summary.total]], run, messages),
    countsTable('function', functionCounts(summary, messages), run, messages),
  ];
}

function verdictOn(
  { decision }: RunJudgement,
  limit: number,
  checkout: Checkout | undefined,
  { t }: CliMessages,
): string {
  if (decision.status === 'not-measured') return t('not-measured');
  if (decision.status === 'fail') return t('over-limit', { limit });
  if (checkout?.edits?.length === 0) return t('no-source-changed');
  return limit === Infinity
    ? t('no-limit')
    : t('within-limit', { count: decision.escapes.length, limit });
}

function checkoutFor(project: Project, { since, only }: Flags): ProjectCheckout | undefined {
  const isWanted = matcherOf(only);
  if (since === undefined)
    return isHomeOfRun(project) ? checkoutOf(project, { isWanted }) : undefined;
  const commit = forkFrom(since, project);
  const { modules } = project.opened.run;
  if (modules[0] && project.strangers.length === modules.length) {
    throw new CliError('other-repository', { path: modules[0].path });
  }
  return checkoutOf(project, { since: commit, changedOnly: true, isWanted });
}

export const escapesCommand: Command = {
  name: 'escapes',
  operands: ['RUN'],
  flags: ['only', 'since', 'max-escapes', 'accept', ...OUTPUT_FLAGS],
  async run([path = ''], flags, messages) {
    const opened = await openRun(path, messages);
    const [matched] = narrowToGlobs([opened.run], flags.only) as [ScopedRun];
    const project = projectOf(opened);
    // Without these flags the command only counts, and neither passes nor fails.
    const isGate = (flags['max-escapes'] ?? flags.since ?? flags.accept) !== undefined;
    const checkout = isGate ? checkoutFor(project, flags) : undefined;
    const limit = Number(flags['max-escapes'] ?? Infinity);
    const judgement = judgeRun(matched, {
      limit,
      accept: await openAccepted(flags.accept),
      checkout,
    });
    const { decision, changedLines } = judgement;
    const isSound = decision.flaws.length === 0;
    const exit = isGate ? EXIT_BY_STATUS[decision.status] : isSound ? EXIT.ok : EXIT.failed;
    const warnings: Warning[] = isGate
      ? judgement.warnings
      : [...judgement.summary.warnings, ...(isHomeOfRun(project) ? strangersIn(project) : [])];
    const hasScore = !isGate || decision.status !== 'not-measured';
    const summary = { ...judgement.summary, warnings, ...(!hasScore && { score: undefined }) };
    const listings: Listing[] = [
      { kind: 'escapes', found: decision.escapes },
      { kind: 'accepted', found: flags.list ? decision.acceptedEscapes : [] },
    ];
    if (flags.json) {
      const json = escapesJson({ ...judgement, summary }, isGate, messages.problem);
      return { exit, stdout: printJson(json, flags.list ? listings : undefined) };
    }
    // A table of zeros would read as a perfect run.
    const hasCounts = isSound && summary.modules.length > 0;
    const blocks: Block[] = [
      ...(hasCounts ? countBlocks({ ...judgement, summary }, flags, messages) : []),
      ...(hasCounts && (flags.list || flags.strings || flags.markdown) ? listings : []),
      ...(isSound && flags.since ? changeBlocks(changedLines, checkout, messages) : []),
      ...(isSound && flags.since ? unseenTests(checkout, messages) : []),
      { warnings },
      ...(isGate ? acceptanceBlocks(decision, messages) : []),
      ...(isGate
        ? [{ verdict: verdictOn(judgement, limit, checkout, messages), decides: true }]
        : []),
    ];
    const text = printBlocks(blocks, flags, messages);
    // Markdown goes on to a pull request, where an empty comment would say nothing.
    return isSound || flags.markdown ? { exit, stdout: text } : { exit, stderr: text };
  },
};
