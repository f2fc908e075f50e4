import { expect, test } from 'vitest';
import { csvOf, recordsOf } from '../../src/figures/records.ts';
import { tableDetail } from '../../src/figures/values.ts';
import { CONVENTIONS } from '../../src/text/language.ts';
import { both, count, figureOf, share, strings } from './sample.ts';

const source = () => 'The study';
const rowsOf = (figure, language = 'en') =>
  csvOf(recordsOf(figure, language, source)).split('\r\n');

test('a share is given in full, in percent', () => {
  const [record] = recordsOf(figureOf([{ cells: [share(56, 65)] }]), 'pt', source);
  expect(record).toMatchObject({ text: '56 de 65', k: 56, n: 65, unit: 'percent', fact: 'd.f0-0' });
  expect(record!.value).toBeCloseTo(86.15, 2);
  expect(record!.low).toBeCloseTo(75.7, 1);
  expect(record!.high).toBeCloseTo(92.5, 1);
});

test('a CSV has a byte-order mark, plain numbers, and empty fields for what is not given', () => {
  const figure = figureOf([
    { label: 'Mutants', cells: [count(1178, { unit: 'mutant', approximate: true })] },
    { label: 'None', cells: [count(0)] },
    { label: 'Unknown', cells: [null] },
  ]);
  expect(rowsOf(figure)).toEqual([
    '\uFEFFpanel,row,column,text,value,unit,k,n,low,high,flags,fact,source',
    ',Mutants,Column A,"about 1,178",1178,mutant,,,,,approximate,d.f0-0,The study',
    ',None,Column A,0,0,,,,,,,d.f1-0,The study',
    ',Unknown,Column A,,,,,,,,,,',
    '',
  ]);
});

test.each([
  ['=SUM(A1)', "'=SUM(A1)"],
  ['+a', "'+a"],
  ['-a', "'-a"],
  ['@a', "'@a"],
  ['say "no"; stop', '"say ""no""; stop"'],
  ['an [escape](term:escape)', 'an escape'],
])('the text %s reaches a spreadsheet as %s', (text, field) => {
  expect(rowsOf(figureOf([{ cells: [both(text)] }], { list: 'tables' }))[1]).toBe(
    `,Label,Column A,${field},,,,,,,,,`,
  );
});

test('a cell that names no fact is an error that says which', () => {
  expect(() => figureOf([{ cells: ['gone'] }])).toThrow('d.figure shows "d.gone"');
});

test('a Brazilian spreadsheet reads the numbers of the Portuguese CSV right', () => {
  const figure = figureOf([
    { cells: [share(8, 1087)] },
    { cells: [count(4.584)] },
    { cells: [count(4584)] },
  ]);
  // There a semicolon parts cells, a full stop groups thousands and a comma starts decimals.
  const read = (cell: string) => Number(cell.replaceAll('.', '').replace(',', '.'));
  const [head, ...rows] = csvOf(recordsOf(figure, 'pt', source), CONVENTIONS.pt)
    .trim()
    .split('\r\n')
    .map((line) => line.split(';'));
  expect(rows.map((row) => row.length)).toEqual([13, 13, 13]);
  expect(rows.map((row) => read(row[head!.indexOf('value')]!))).toEqual([0.736, 4.584, 4584]);
  expect(read(rows[0]![head!.indexOf('low')]!)).toBeCloseTo(0.37, 2);
});

test.each([
  [share(1, 1), undefined],
  [share(8, 9), undefined],
  [share(20, 20), undefined],
  [share(0, 20), undefined],
  [share(56, 65), '86%'],
  [count(7), undefined],
  [share(8, 10, { target: true }), 'target'],
])('under %j a table says %s', (fact, detail) => {
  const [cell] = figureOf([{ cells: [fact] }]).panels[0]!.rows[0]!.cells;
  expect(tableDetail(cell, strings('en'))).toBe(detail);
});
