import { findQuantity, type Quantity } from '../../evidence/fact.ts';
import { formatQuantity } from '../../evidence/format.ts';
import { qualify } from '../../evidence/ids.ts';
import { COMMON_LANGUAGE } from '../../text/language.ts';
import { tidy } from '../../text/numbers.ts';
import type { Dataset } from '../../evidence/schema/dataset.ts';
import type { Fault } from '../../project/violation.ts';
import { paths, type DataFile } from '../../project/project.ts';
import type { Rule } from '../rule.ts';

type LookUp = (reference: string) => Quantity | undefined;
type PlaceOf = DataFile['placeOf'];

const written = (value?: Quantity): string | undefined =>
  value && formatQuantity(value, COMMON_LANGUAGE);

export const badDataset: Rule = {
  id: 'bad-dataset',
  *run({ datasets, dataFiles, facts, faults }) {
    for (const [id, dataset] of datasets) {
      const { placeOf } = dataFiles.get(paths.dataset(id)) as DataFile;
      for (const fault of faults) {
        if (fault.unknown !== undefined || !fault.id.startsWith(`${id}.`)) continue;
        const place = placeOf('facts', fault.id.slice(id.length + 1));
        yield { place, message: `${fault.id} ${fault.message}.`, fix: fault.fix };
      }
      if (!dataset.source && ['study', 'outside'].includes(dataset.origin)) {
        yield {
          place: placeOf('origin'),
          message: `A dataset of origin "${dataset.origin}" must credit its source.`,
          fix: 'Add "source", the name of a file in data/sources/.',
        };
      }
      const lookUp: LookUp = (reference) => findQuantity(facts, qualify(reference, id));
      yield* brokenSums(dataset, lookUp, placeOf);
      yield* failedReruns(dataset, lookUp, placeOf);
      yield* otherCases(dataset, lookUp, placeOf);
      yield* brokenFigures(dataset, lookUp, placeOf);
    }
  },
};

function* brokenSums({ sums }: Dataset, lookUp: LookUp, placeOf: PlaceOf): Generator<Fault> {
  for (const [at, { parts, total, discrepancy }] of sums.entries()) {
    const place = placeOf('sums', at);
    const quantities = [total, ...parts].map(lookUp);
    if (quantities.includes(undefined)) continue;
    const [whole = 0, ...terms] = quantities.map((term) =>
      term && 'value' in term ? term.value : NaN,
    );
    const sum = tidy(terms.reduce((a, b) => a + b));
    const gap = tidy(tidy(whole) - sum);

    if (Number.isNaN(gap)) {
      yield {
        place,
        message: 'A sum takes single numbers.',
        fix: 'Name one part of each share or range, as in "caught#k".',
      };
    } else if (gap !== (discrepancy?.size ?? 0) || discrepancy?.size === 0) {
      yield {
        place,
        message: `${parts.join(' + ')} is ${sum}, and ${total} is ${whole}.`,
        fix: `Correct the values. If the source itself has them, ${gap ? `declare a "discrepancy" of size ${gap}` : 'remove "discrepancy"'}.`,
      };
    }
  }
}

function* failedReruns({ facts }: Dataset, lookUp: LookUp, placeOf: PlaceOf): Generator<Fault> {
  for (const [key, { reproduces, differs }] of Object.entries(facts)) {
    const original = lookUp(reproduces ?? key);
    const rerun = lookUp(key);
    if (!original || !rerun) continue;
    // A rerun may know the total that the original left out.
    const comparable =
      rerun.kind === 'share' && original.kind === 'count' ? lookUp(`${key}#k`) : rerun;
    const [was, is] = [original, comparable].map(written);
    if (was === is && differs) {
      const message = `"${key}" is said to differ, but not from a fact that it reproduces.`;
      yield { place: placeOf('facts', key, 'differs'), message, fix: 'Remove "differs".' };
    }
    if (was === is || differs) continue;
    yield {
      place: placeOf('facts', key, 'reproduces'),
      message: `"${key}" is ${is}, so it does not reproduce ${reproduces}, which is ${was}.`,
      fix: 'Correct the values. If the rerun did give another result, say why in "differs".',
    };
  }
}

function* otherCases({ facts }: Dataset, lookUp: LookUp, placeOf: PlaceOf): Generator<Fault> {
  for (const [key, spec] of Object.entries(facts)) {
    if (spec.kind !== 'share' || spec.casesFrom === undefined) continue;
    const [own, theirs] = [lookUp(`${key}#n`), lookUp(spec.casesFrom)].map(written);
    if (!own || !theirs || own === theirs) continue;
    yield {
      place: placeOf('facts', key, 'casesFrom'),
      message: `"${key}" was measured on ${own} cases, but ${spec.casesFrom} is ${theirs}.`,
      fix: 'Change n only if you measured again. If not, remove "casesFrom", and say in a caveat which cases it ran on.',
    };
  }
}

function* brokenFigures(dataset: Dataset, lookUp: LookUp, placeOf: PlaceOf): Generator<Fault> {
  for (const list of ['charts', 'tables'] as const) {
    for (const [key, { columns, rows, panels }] of Object.entries(dataset[list])) {
      const names = Object.keys(panels ?? {});
      for (const [at, { cells, panel }] of rows.entries()) {
        const place = placeOf(list, key, 'rows', at);
        if (cells.length !== columns.length) {
          const message = `This row has ${cells.length} cell(s) for ${columns.length} column(s).`;
          yield { place, message, fix: 'Give one cell per column; null where there is no value.' };
        }
        if (panel === undefined ? names.length > 0 : !names.includes(panel)) {
          const fix = names.length
            ? `Set "panel" to one of: ${names.join(', ')}.`
            : 'Declare it in "panels".';
          yield { place, message: 'This row is in no declared panel.', fix };
        }
      }
    }
  }
  for (const [key, { rows }] of Object.entries(dataset.charts)) {
    const kinds = rows
      .flatMap((row) => row.cells)
      .flatMap((cell) => (cell && lookUp(cell)?.kind) ?? []);
    if (kinds.every((kind) => kind === 'count')) continue;
    if (kinds.every((kind) => kind === 'share' || kind === 'percent')) continue;
    yield {
      place: placeOf('charts', key),
      message: `This chart cannot draw on one axis: ${[...new Set(kinds)].join(', ')}.`,
      fix: 'Use only counts, or only shares and percentages; or make it a table.',
    };
  }
}
