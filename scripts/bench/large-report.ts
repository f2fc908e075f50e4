import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileOf } from '../../src/reports/input/file.ts';
import { MEGABYTE } from '../../src/reports/limits.ts';
import { readRun } from '../../src/reports/read.ts';
import { summarize } from '../../src/reports/summary.ts';
import { bundleCli } from '../bundle-cli.mjs';
import { median, ratio, type Result } from './target.ts';

const FILES = 1250;
const FUNCTIONS_PER_FILE = 25;
const TESTS_PER_MUTANT = 51;
const ROUNDS = 5;
/** In turn, so that three mutants in ten are escapes, each of which needs a diff. */
const STATUSES = [
  ...Array<string>(6).fill('Killed'),
  'Timeout',
  'Survived',
  'Survived',
  'NoCoverage',
];

/** The line within its function, the code there, the mutator and what it puts instead. */
const MUTATIONS = [
  [3, 'items.length === 0', 'ConditionalExpression', 'false'],
  [4, "'lista vazia não é aceita'", 'StringLiteral', '""'],
  [6, 'sum + item.cents', 'ArithmeticOperator', 'sum - item.cents'],
  [7, 'total > limit', 'EqualityOperator', 'total >= limit'],
] as const;

function functionLines(index: number): string[] {
  return [
    '/** The sum of the items, in cents, and never above the limit. */',
    `export function total${index}(items: Item[], limit: number): number {`,
    '  if (items.length === 0) {',
    "    throw new RangeError('lista vazia não é aceita');",
    '  }',
    '  const total = items.reduce((sum, item) => sum + item.cents, 0);',
    '  return total > limit ? limit : total;',
    '}',
    '',
  ];
}

function fileResult(file: number): object {
  const functions = Array.from({ length: FUNCTIONS_PER_FILE }, (_, index) => functionLines(index));
  const mutants = functions.flatMap((lines, index) =>
    MUTATIONS.map(([offset, original, mutatorName, replacement], turn) => {
      const id = (file * FUNCTIONS_PER_FILE + index) * MUTATIONS.length + turn;
      const line = index * lines.length + offset;
      const column = (lines[offset - 1] as string).indexOf(original) + 1;
      const status = STATUSES[id % STATUSES.length];
      const tests = Array.from({ length: TESTS_PER_MUTANT }, (_, n) =>
        String(1000 + ((id + n) % 9000)),
      );
      return {
        id: String(id),
        mutatorName,
        replacement,
        status,
        statusReason:
          status === 'Killed'
            ? `expected { "cents": ${id} } to deeply equal { "cents": 0 }`
            : undefined,
        static: false,
        testsCompleted: TESTS_PER_MUTANT,
        killedBy: status === 'Killed' ? tests.slice(0, 1) : undefined,
        coveredBy: tests,
        location: { start: { line, column }, end: { line, column: column + original.length } },
      };
    }),
  );
  return { language: 'typescript', source: functions.flat().join('\n'), mutants };
}

/** A report in the shape that StrykerJS writes: 125,000 mutants in 90 MB. */
export function largeReport(): string {
  const files = Array.from({ length: FILES }, (_, file) => [
    `src/module-${file}.ts`,
    fileResult(file),
  ]);
  return JSON.stringify({
    schemaVersion: '1.0',
    thresholds: { high: 80, low: 60 },
    files: Object.fromEntries(files),
    framework: { name: 'StrykerJS' },
  });
}

/** The least that a program must do to count a report with the reference library. */
const REFERENCE = `import { readFileSync } from 'node:fs';
import { calculateMetrics } from 'mutation-testing-metrics';
const report = JSON.parse(readFileSync(process.argv[1], 'utf8'));
const { killed, survived } = calculateMetrics(report.files).metrics;
console.log(JSON.stringify({ total: { killed, survived } }));`;

/** The two take turns, so that a busy machine slows both. Gives the median time of each. */
async function sideBySide(...actions: [() => unknown, () => unknown]): Promise<[number, number]> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of [0, 1] as const) {
      const start = performance.now();
      await actions[side]();
      times[side].push(performance.now() - start);
    }
  }
  return [median(times[0]), median(times[1])];
}

export async function measureLargeReport(folder: string): Promise<Result[]> {
  const text = largeReport();
  const path = join(folder, 'mutation.json');
  writeFileSync(path, text);
  const counts = new Set<string>();
  const counting =
    (...args: string[]) =>
    (): void => {
      const { total } = JSON.parse(
        execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity }),
      );
      if (counts.add(`${total.killed}, ${total.survived}`).size > 1) {
        throw new Error(`The two disagree on killed and survived: ${[...counts].join(' and ')}.`);
      }
    };
  const commands = await sideBySide(
    counting(bundleCli(), 'escapes', path, '--json'),
    counting('--input-type=module', '--eval', REFERENCE, path),
  );
  const file = fileOf(path, text);
  const readings = await sideBySide(
    async () => summarize(await readRun([file])),
    () => JSON.parse(text),
  );
  const size = `${(file.size / MEGABYTE).toFixed(0)} MB`;
  return [
    ratio(`${size}: escapes --json, against mutation-testing-metrics`, commands, 'ms', 1.1),
    ratio(`${size}: read with functions and diffs, against JSON.parse`, readings, 'ms', 3),
  ];
}
