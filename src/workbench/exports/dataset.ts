import { perLanguage, type Localized } from '../../text/language.ts';
import type { FactSpec } from '../../evidence/schema/fact.ts';
import type { FigureSpec } from '../../evidence/schema/figure.ts';
import { COUNT_NAMES, escapesIn } from '../../reports/counts.ts';
import { isKnown, type AnalyzedRun } from '../analysis.ts';
import { WorkbenchError } from '../error.ts';
import { tallyOf } from '../escapes.ts';
import { costsOf } from '../costs.ts';
import type { Judgement } from '../judgement.ts';
import { judgeLayer } from '../layers.ts';
import { MARKS } from '../work.ts';
import { caveatsOf } from './caveats.ts';
import { quotedCode, type Material } from './material.ts';

const MODULES_SHOWN = 10;
const COST_UNITS = { tests: 'test', seconds: 'second', tokens: 'token' };

type Row = FigureSpec['rows'][number];

export interface ReaderDataset {
  $schema: string;
  version: 1;
  title: Localized;
  origin: 'reader';
  project: Localized;
  method: Localized;
  evidence: 'weak';
  evidenceBy: 'site';
  facts: Record<string, FactSpec>;
  caveats: Localized[];
  charts: Record<string, FigureSpec>;
  tables: Record<string, FigureSpec>;
}

function literal(text: string): Localized {
  return perLanguage(() => quotedCode(text));
}

function joined(separator: string, ...parts: Localized[]): Localized {
  return perLanguage((language) => parts.map((part) => part[language]).join(separator));
}

/** Collects facts and the figures that show them, so that no fact is left unused. */
class Builder {
  readonly facts: ReaderDataset['facts'] = {};
  readonly charts: ReaderDataset['charts'] = {};
  readonly tables: ReaderDataset['tables'] = {};
  readonly material: Material;
  /** The counts of the others say nothing about the tests. */
  readonly runs: AnalyzedRun[];

  constructor(material: Material) {
    this.material = material;
    this.runs = material.runs.filter(({ summary }) => summary.usable);
  }

  say(key: string): Localized {
    return perLanguage((language) => this.material.phrasebooks[language].t(key));
  }

  count(key: string, value: number, label: Localized, unit = 'mutant'): string {
    this.facts[key] = { kind: 'count', value, unit, label };
    return key;
  }

  /** One count for each run; none at all when no run has it. */
  row(
    key: string,
    label: Localized,
    valueOf: (run: AnalyzedRun) => number | undefined,
    unit?: string,
  ): Row[] {
    const cells = this.runs.map((run) => {
      const value = valueOf(run);
      if (value === undefined) return null;
      return this.count(`${run.side}-${key}`, value, joined(': ', this.say(run.side), label), unit);
    });
    return cells.some(Boolean) ? [{ label, cells }] : [];
  }

  figure(list: 'charts' | 'tables', key: string, rows: Row[], columns?: string[]): void {
    if (rows.length === 0) return;
    this[list][key] = {
      title: this.say(`figure-${key}`),
      caption: this.say(`figure-${key}-caption`),
      rowHeader: this.say(`figure-${key}-rows`),
      columns: (columns ?? this.runs.map(({ side }) => side)).map((name) => ({
        label: this.say(name),
      })),
      rows,
    };
  }
}

function addOutcomes(builder: Builder): void {
  const rows = COUNT_NAMES.flatMap((name) =>
    builder.row(name, builder.say(name), (run) =>
      isKnown(name, run) ? run.summary.total[name] : undefined,
    ),
  );
  builder.figure('tables', 'outcomes', rows);
  for (const { side } of builder.runs) {
    builder.facts[`${side}-escapes`] = {
      kind: 'count',
      value: { sum: [`${side}-survived`, `${side}-uncovered`] },
      unit: 'escape',
      label: joined(': ', builder.say(side), builder.say('escapes')),
    };
  }
}

function addModules(builder: Builder): void {
  const paths = new Set(builder.runs.flatMap((run) => run.summary.modules.map(({ path }) => path)));
  const rows = [...paths].slice(0, MODULES_SHOWN).flatMap((path, index) => {
    const escapesOf = ({ summary }: AnalyzedRun): number | undefined => {
      const module = summary.modules.find((candidate) => candidate.path === path);
      return module && escapesIn(module.counts);
    };
    return builder.row(`module-${index + 1}`, literal(path), escapesOf, 'escape');
  });
  builder.figure('charts', 'modules', rows);
}

function addJudgement(builder: Builder, { codeChanged, verdict, lists }: Judgement): void {
  if (!codeChanged && verdict !== 'not-comparable') {
    const label = builder.say('escapes');
    builder.facts.escapes = { kind: 'change', from: 'before-escapes', to: 'after-escapes', label };
  }
  const rows = lists.map(([name, { length }]) => {
    const key = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    const label = builder.say(name);
    return { label, cells: [builder.count(key, length, label)] };
  });
  builder.figure('tables', codeChanged ? 'changes' : 'moves', rows, ['mutants']);
}

function addAnnotations(builder: Builder): void {
  const { notes } = builder.material.work;
  const costs = costsOf(notes, builder.material.language).flatMap((row) => {
    const { cost } = row;
    const label = builder.say(`cost-${cost}`);
    return builder.row(cost, label, ({ side }) => row[side].value, COST_UNITS[cost]);
  });
  builder.figure('tables', 'costs', costs);

  const tallies = new Map(builder.runs.map((run) => [run, tallyOf(run.escapes, notes)]));
  if (builder.runs.every((run) => tallies.get(run)?.unmarked === run.escapes.length)) return;
  const marks = [...MARKS, 'unmarked' as const].flatMap((mark) =>
    builder.row(mark, builder.say(`mark-${mark}`), (run) => tallies.get(run)?.[mark], 'escape'),
  );
  builder.figure('tables', 'marks', marks);
}

function addLayers(builder: Builder): void {
  const rows = builder.material.work.notes.layers.flatMap((layer, index) => {
    const { caught, falseAlarms, excluded } = judgeLayer(layer);
    const name = layer.name.trim() ? literal(layer.name) : builder.say('your-layer');
    const keyOf = (part: string): string => `layer-${index + 1}-${part}`;
    const labelOf = (field: string): Localized => joined(': ', name, builder.say(`layer-${field}`));
    const sample = { kind: 'share', sampling: 'sample' } as const;
    const rows: Row[] = [];
    if (caught) {
      const unit = 'planted-bug';
      const difference: [string, string] = [
        builder.count(keyOf('planted'), caught.n + excluded, labelOf('planted'), unit),
        builder.count(keyOf('excluded'), excluded, labelOf('excluded'), unit),
      ];
      const label = labelOf('caught');
      builder.facts[keyOf('caught')] = { ...sample, k: caught.k, n: { difference }, unit, label };
      rows.push({ label, cells: [keyOf('caught')], tone: 'caught' });
    }
    if (falseAlarms) {
      const { k, n } = falseAlarms;
      const label = labelOf('falseAlarms');
      builder.facts[keyOf('false-alarms')] = { ...sample, k, n, unit: 'control', label };
      rows.push({ label, cells: [keyOf('false-alarms')], tone: 'neutral' });
    }
    return rows;
  });
  builder.figure('charts', 'layers', rows, ['share']);
}

/** The work as a dataset of this site, in the shape that `npm run check` accepts. */
export function toDataset(material: Material): ReaderDataset {
  const builder = new Builder(material);
  const { judgement } = material;
  addModules(builder);
  addOutcomes(builder);
  if (judgement) addJudgement(builder, judgement);
  addAnnotations(builder);
  addLayers(builder);
  const { facts, charts, tables, runs } = builder;
  if (Object.keys(facts).length === 0) throw new WorkbenchError('nothing-to-export', {});

  const { change } = material.work.notes;
  const details = runs.map(({ side, summary }) => [builder.say(side), literal(summary.tool)]);
  if (change.trim()) details.push([builder.say('change'), literal(change)]);
  const method = [builder.say('dataset-method'), ...details.map((pair) => joined(': ', ...pair))];
  return {
    $schema: '../schemas/dataset.json',
    version: 1,
    title: builder.say('dataset-title'),
    origin: 'reader',
    project: builder.say('dataset-project'),
    method: joined('. ', ...method),
    evidence: 'weak',
    evidenceBy: 'site',
    facts,
    caveats: caveatsOf(material),
    charts,
    tables,
  };
}
