import { CHANGE_KINDS } from '../../reports/changes.ts';
import { COUNT_NAMES, escapesIn, type Counts } from '../../reports/counts.ts';
import { lineList } from '../../reports/edits.ts';
import { printable } from '../../reports/phrases.ts';
import { isFolded } from '../../reports/strings-only.ts';
import { fenced, markdownTable, plainMarkdown } from '../../text/markdown.ts';
import { isKnown, type AnalyzedRun } from '../analysis.ts';
import { placeOf, type Escape } from '../escapes.ts';
import { costsOf, isBlank, type CostField } from '../costs.ts';
import type { Judgement } from '../judgement.ts';
import { judgeLayer, remarksOn, type Sample } from '../layers.ts';
import { versionsOf, type Phrasebook } from '../phrasebook.ts';
import { SIDES, type Annotations } from '../work.ts';
import type { Material } from './material.ts';

const ABSENT = '–';

function plain(text: string): string {
  return plainMarkdown(printable(text));
}

function table(header: string[], rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(printable));
  return rows.length > 0 ? [markdownTable(header, cells)] : [];
}

function quoted(text: string): string {
  return `> ${plain(text)}`;
}

function linesPart({ changedLines }: Judgement, phrasebook: Phrasebook): string[] {
  const { t } = phrasebook;
  const without = (changedLines?.without ?? []).map(({ path, lines }) =>
    printable(`${path}:${lineList(lines)}`),
  );
  return [
    phrasebook.changedLines(changedLines),
    ...(without.length > 0 ? [t('lines-without'), fenced(without.join('\n'), 'text')] : []),
    t('changed-unseen'),
  ];
}

function verdictPart(judgement: Judgement, phrasebook: Phrasebook): string[] {
  const { headline, warnings, lists, codeChanged } = judgement;
  const { t, number, problem } = phrasebook;
  const counts = lists.map(([name, { length }]) => `- ${t(name)}: ${number(length)}`);
  return [
    `**${t(headline)}**`,
    ...warnings.map((warning) => quoted(problem(warning))),
    ...(counts.length > 0 ? [counts.join('\n')] : []),
    ...(codeChanged ? linesPart(judgement, phrasebook) : []),
  ];
}

function changePart(notes: Annotations, { t, number, signed, language }: Phrasebook): string[] {
  const cell = ({ text, value, refused }: CostField): string => {
    if (refused) return t('not-understood', { text });
    return value === undefined ? ABSENT : number(value);
  };
  const rows = costsOf(notes, language).flatMap((row) => {
    if (isBlank(row)) return [];
    const { cost, difference } = row;
    const values = SIDES.map((side) => cell(row[side]));
    return [[t(`cost-${cost}`), ...values, difference === undefined ? ABSENT : signed(difference)]];
  });
  return [
    ...(notes.change.trim() ? [`${t('change')}: ${plain(notes.change)}`] : []),
    ...table([t('cost'), t('before'), t('after'), t('difference')], rows),
  ];
}

function escapePart(
  { id, path, mutant }: Escape,
  { marks }: Annotations,
  { t }: Phrasebook,
): string[] {
  const mark = marks[id] && t(`mark-${marks[id]}`);
  const facts = [mutant.function, mutant.label, t(`outcome-${mutant.outcome}`), mark];
  const heading = `#### ${plain([placeOf(path, mutant), ...facts].filter(Boolean).join(' · '))}`;
  if (!mutant.diff) return [heading];
  const [original, mutated] = versionsOf(mutant.diff);
  const diff = `${original.replace(/^/gm, '- ')}\n${mutated.replace(/^/gm, '+ ')}`;
  return [heading, fenced(diff, 'diff')];
}

/** Over changed code: what the change is to answer for, then the old escapes, folded. */
function escapesPart(
  { escapes }: AnalyzedRun,
  notes: Annotations,
  phrasebook: Phrasebook,
): string[] {
  return [...CHANGE_KINDS, undefined].flatMap((kind) => {
    const title = phrasebook.t(kind ?? 'escapes');
    const ofKind = escapes.filter(({ change }) => change === kind);
    const listed = ofKind.filter(({ mutant }) => !isFolded(mutant));
    const count = ofKind.length - listed.length;
    const blocks = [
      ...listed.flatMap((escape) => escapePart(escape, notes, phrasebook)),
      ...(count > 0 ? [phrasebook.t('strings-in-csv', { count })] : []),
    ];
    if (blocks.length === 0) return [];
    return kind === 'oldEscapes'
      ? [`<details><summary>${title}</summary>`, ...blocks, '</details>']
      : [`### ${title}`, ...blocks];
  });
}

function runPart(run: AnalyzedRun, phrasebook: Phrasebook): string[] {
  const { t, number } = phrasebook;
  const { tool, total, modules, score, usable, warnings } = run.summary;
  const row = (name: string, counts: Counts): string[] => [
    name,
    number(escapesIn(counts)),
    ...COUNT_NAMES.map((count) => (isKnown(count, run) ? number(counts[count]) : ABSENT)),
  ];
  return [
    `## ${plain(`${t(run.side)}: ${run.name} (${tool})`)}`,
    ...(run.isMeasured ? [] : [`**${t('not-measured')}**`]),
    ...warnings.map((warning) => quoted(phrasebook.problem(warning))),
    ...(score === undefined
      ? []
      : [`${t('score')}: ${phrasebook.score(score)} (${phrasebook.scoreBase(total)})`]),
    ...table(
      [t('module'), t('escapes'), ...COUNT_NAMES.map((count) => t(count))],
      // The zeros of an unusable run would read as a clean result.
      usable
        ? [...modules.map(({ path, counts }) => row(path, counts)), row(t('total'), total)]
        : [],
    ),
  ];
}

function layersPart({ layers }: Annotations, phrasebook: Phrasebook): string[] {
  const { t } = phrasebook;
  const cell = (sample?: Sample): string =>
    sample ? `${phrasebook.share(sample)}, ${phrasebook.estimate(sample)}` : ABSENT;
  const results = layers.map((layer) => ({
    name: layer.name.trim() || t('your-layer'),
    ...judgeLayer(layer),
  }));
  const rows = results
    .filter(({ caught, falseAlarms }) => caught ?? falseAlarms)
    .map((one) => [
      one.name,
      cell(one.caught),
      phrasebook.number(one.excluded),
      cell(one.falseAlarms),
    ]);
  const remarks = results.flatMap((one) =>
    remarksOn(one).map((key) => quoted(`${one.name}: ${t(key)}`)),
  );
  const header = ['name', 'caught', 'excluded', 'falseAlarms'].map((field) => t(`layer-${field}`));
  const blocks = [
    ...table(header, rows),
    ...(rows.length > 0 ? [phrasebook.intervalNote] : []),
    ...remarks,
  ];
  return blocks.length > 0 ? [`## ${t('layers')}`, ...blocks] : [];
}

export function toMarkdown(material: Material): string {
  const { judgement, runs } = material;
  const { notes } = material.work;
  const phrasebook = material.phrasebooks[material.language];
  const blocks = [
    `# ${phrasebook.t('report-title')}`,
    ...(material.isExample
      ? [quoted(phrasebook.t(material.isLab ? 'report-is-lab' : 'report-is-example'))]
      : []),
    ...(judgement ? verdictPart(judgement, phrasebook) : []),
    ...changePart(notes, phrasebook),
    ...layersPart(notes, phrasebook),
    ...runs.flatMap((run) => [
      ...runPart(run, phrasebook),
      // Those of the earlier code would bury what the change did.
      ...(judgement?.codeChanged && run.side === 'before'
        ? []
        : escapesPart(run, notes, phrasebook)),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
