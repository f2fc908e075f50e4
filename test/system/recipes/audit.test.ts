import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NODE, RECIPES, recipePath, sandbox, type Sandbox } from './sandbox.ts';

const OFFLINE_MODULES =
  /^node:(buffer|child_process|crypto|events|fs|os|path|process|stream\/consumers|url|util)$/;
const ONLY_READS = /^(exists|l?stat|read(File|dir|link)|realpath|close)Sync$/;
const ALL_IMPORTS = /^import [^;]* from '(.*)';$|\bimport\('(.*?)'\)/gm;

const sourceOf = (name: string) => fs.readFileSync(recipePath(name), 'utf8');
const partsOf = (name: string) => sourceOf(name).split(/^\/\/ PART 2 .*\n\/\/.*\n/m);

describe.each(RECIPES)('%s', (name) => {
  const source = sourceOf(name);
  const imported = [...source.matchAll(ALL_IMPORTS)].map((match) => match[1] ?? match[2]!);

  test('imports nothing but Node, and nothing that reaches the network or loads code', () => {
    expect(imported).toContain('node:util');
    expect(imported.filter((module) => !OFFLINE_MODULES.test(module))).toEqual([]);
    expect(source.replace(ALL_IMPORTS, '')).not.toMatch(
      /\b(fetch|import|require|eval|Function|WebSocket)\(/,
    );
  });

  test('opens with what it reads, runs and writes, and says "nothing" only where that is so', () => {
    const [, network] = /^\/\/ Network: (none.*)$/m.exec(source)!;
    if (!imported.includes('node:child_process')) expect(network).toBe('none.');
    const [, runs, writes] =
      /^(?:.*\n){3}\/\/ Reads: .+\n\/\/ Runs: (.+)\n\/\/ Writes: (.+)\n/.exec(source)!;
    const calls = [...source.matchAll(/\bfs\.(\w+)|\b((?!spawn)\w+Sync)\(/g)];
    expect(calls).not.toEqual([]);
    expect(runs === 'nothing.').toBe(!imported.includes('node:child_process'));
    expect(writes === 'nothing.').toBe(calls.every((call) => ONLY_READS.test(call[1] ?? call[2]!)));
  });
});

describe.each(['blind-review', 'plant-bugs', 'protect-tests'])('Part 2 of %s', (name) => {
  const [first, second] = partsOf(name);

  test('holds none of the words that the reader is told to search for', () => {
    expect(second).toContain('function main');
    expect(second).not.toMatch(/import|require|process|global|fetch|eval|Function|constructor/);
  });

  test('can see no import that writes or runs', () => {
    const shared = [...first!.matchAll(/^import ([^;]*) from 'node:(fs|child_process|process)'/gm)];
    const names = shared.flatMap((match) => match[1]!.match(/\w+/g)!);
    expect(names).toContain('readFileSync');
    expect(names.filter((it) => !ONLY_READS.test(it) && it !== 'stdin')).toEqual([]);
    expect(first).not.toMatch(/^\S.*\bimport\(/m);
  });
});

describe('Part 1 keeps its word when Part 2 is replaced by', () => {
  const MINE = { 'mine.txt': 'mine', 'docs/mine.txt': 'mine' };
  const filesIn = (box: Sandbox) =>
    fs
      .readdirSync(box.dir, { recursive: true, encoding: 'utf8' })
      .sort()
      .map((file) => [file, file.endsWith('.txt') && box.read(file)]);

  /** From a folder in the temporary one to the project. */
  const BACK = '../outer/meu projeto [ação]';
  const DOOR = "write.folder(COPY); write.link(PROJECT, COPY + '/door', 'junction');";
  const TO_MINE = "write.link(PROJECT + '/mine.txt', SCRATCH + '/to', 'file');";
  const TIMES = 'statSync(PROJECT)';

  test.each<[string, string, string[], RegExp]>([
    ['plant-bugs', "write.wreck(PROJECT + '/new.txt')", [], /not in the copy/],
    ['plant-bugs', `write.folder(SCRATCH + '/${BACK}/new')`, [], /not in the copy/],
    ['plant-bugs', `${DOOR} write.wreck(COPY + '/door/new.txt')`, [], /not in the copy/],
    ['plant-bugs', `${DOOR} write.link('x', COPY + '/door/new', 'file')`, [], /not in the copy/],
    ['plant-bugs', `write.copy('../own.mjs', 'new.txt', ${TIMES})`, [], /not in the copy/],
    ['plant-bugs', `${TO_MINE} write.wreck(SCRATCH + '/to')`, [], /EEXIST/],
    ['plant-bugs', `${TO_MINE} write.copy('../own.mjs', SCRATCH + '/to', ${TIMES})`, [], /EEXIST/],
    ['plant-bugs', "write.link(PROJECT + '/mine.txt', LOG, 'file'); write.openLog()", [], /EEXIST/],
    ['plant-bugs', `${DOOR} write.removeCopy()`, [], /^$/],
    ['plant-bugs', "write.link(PROJECT, COPY, 'junction'); write.removeCopy()", [], /^$/],
    ['plant-bugs', "write.openLog(); write.keepLog(PROJECT + '/a')", ['--logs=..'], /^$/],
    ['protect-tests', `save('${BACK}/mine.txt', 'x')`, [], /^$/],
    ['protect-tests', `forget('${BACK}/mine.txt')`, [], /ENOENT/],
    ['blind-review', "save.key('x')", ['--key=mine.txt'], /EEXIST/],
    ['blind-review', "save.layer('x')", ['--layer=mine.txt'], /is not a layer/],
    ['blind-review', "save.packets(new Map([['new.txt', '']]))", ['--out=none/../docs'], /EEXIST/],
    [
      'blind-review',
      "save.packets(new Map([['../meu projeto [ação]/new.txt', '']]))",
      ['--out=../a'],
      /not in the project/,
    ],
    ['blind-review', `save.draft(new Map([['${BACK}/new.txt', '']]))`, [], /not in the project/],
  ])('%s: %s', (name, code, flags, complaint) => {
    const box = sandbox({ ...MINE, '../own.mjs': partsOf(name)[0] + code });
    const before = filesIn(box);
    expect(box.exec(NODE, ['../own.mjs', ...flags]).err).toMatch(complaint);
    expect(filesIn(box)).toEqual(before);
  });
});
