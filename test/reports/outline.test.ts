import { describe, expect, test } from 'vitest';
import { outlineOf } from '../../src/reports/source/outline.ts';
import { anyLanguage } from '../../src/reports/source/parsers.ts';

const outline = (path: string, text: string) => outlineOf(text, path, anyLanguage)!;

// The name is that of the function around "here".
test.each([
  [
    'a.ts',
    'export function pick<\n  T extends object,\n  U,\n>(a: T): U {\n  return here;\n}',
    'pick',
  ],
  ['a.ts', 'const a = () => 1, b = async <T>(c: T) => here;', 'b'],
  ['a.ts', 'class Cart { @log() static #total() { return [1].map(() => here); } }', 'Cart.#total'],
  ['a.ts', 'class Cart { add = (a) => here }', 'Cart.add'],
  [
    'a.ts',
    "export const api = { list() {}, 'get-one': function () { here } } as const;",
    'api.get-one',
  ],
  ['a.js', 'module.exports.total = function () { here };', 'total'],
  ['a.js', '(function () {\n  function total() { here }\n})();', 'total'],
  ['a.js', "app.get('/', (request) => { here });", undefined],
  ['a.js', 'function f() {}\nconst limit = here;', undefined],
  ['a.js', 'class A { [key]() { here } }', undefined],
  ['a.jsx', "const Page = () => <p>it's {here}</p>;", 'Page'],
  [
    'a.vue',
    '<template>a()</template>\n<script setup lang="ts">\nfunction go(): void { here }\n</script>',
    'go',
  ],
  [
    'a.py',
    'class A:\n    @property\n    def b(self):\n        def c():\n            return here\n',
    'A.b',
  ],
  ['a.java', 'class A { class B { <T> int f(T t) { return here; } } }', 'A.B.f'],
  ['a.rs', 'impl<T> Show for Cart<T> { fn show(&self) -> u8 { here } }', 'Cart.show'],
  ['a.go', 'package a\nfunc (c *Cart) Total() int { return here }', 'Total'],
  [
    'a.cs',
    'class Fee\n{\n    public int Of(int n) // in cents\n    {\n        return here;\n    }\n}',
    'Fee.Of',
  ],
  [
    'a.cs',
    'namespace N\n{\n  class Fee\n  {\n    int Of(int a,\n      int b) => here;\n  }\n}',
    'Fee.Of',
  ],
  [
    'a.cs',
    'class Fee\n{\n    int Size\n    {\n        get { return Count(\n          here); }\n    }\n}',
    undefined,
  ],
  ['a.cs', 'class Fee\n{\n    int size = Count(here);\n}', undefined],
  [
    'a.php',
    '<?php\nfinal class Cart\n{\n  public static function &total(int $a): int\n  {\n    here;\n  }\n}',
    'Cart.total',
  ],
  ['a.scala', 'object Fees {\n  override def fee(a: Int): Int = here\n}', 'Fees.fee'],
  ['a.kt', 'fun <T> List<T>.total(): Int {\n  return here\n}', 'total'],
])('%s %j names %s', (path, text, name) => {
  const position = outline(path, text).positionAt(text.indexOf('here'));
  expect([position !== undefined, position?.unit.name]).toEqual([true, name]);
});

test.each([
  [
    'a.ts',
    "import a from 'a';\ninterface A { b(): void }\nabstract class B { abstract c(): void; constructor(private d) {} }",
  ],
  [
    'a.py',
    '"""Doc."""\nimport a\n__all__ = ["b"]\nclass A:\n    c: int\n    def d(self): ...\n    def e(self):\n        """Doc."""\n        raise NotImplementedError\n',
  ],
  ['a.rs', 'use a::b;\nstruct S { a: u8 }\n#[cfg(test)]\nmod tests { fn t() { assert!(true) } }'],
  ['a.java', 'package a;\ninterface A { int b(); }'],
])('nothing runs in %s %j', (path, text) => {
  expect(new Set(outline(path, text).units.map(({ kind }) => kind))).toEqual(
    new Set(['declaration']),
  );
});

describe("a function's hash", () => {
  const hashOf = (path: string, text: string) =>
    outline(path, text).units.find(({ name }) => name === 'f')!.code;
  const JS = "function f(a) { return g(a, 'b c', '//d'); }";
  const PY = 'def f(a):\n    if a:\n        g()\n    h()\n';

  test.each([
    [
      'a.js',
      JS,
      'function f(a) {\n  /* why */\n  return g(\n    a, // first\n    "b c",\n    "//d",\n  )\n}',
      true,
    ],
    [
      'a.ts',
      'function f(a) { return a.map(b => b); }',
      "function f<T>(a: T[]): 'x y' { return a.map((b: T) => b); }",
      true,
    ],
    ['a.js', 'function f(a) { return (a + 1) * 2; }', 'function f(a) { return a + 1 * 2; }', false],
    ['a.py', PY, PY.replace('(a)', '(a: list[int]) -> None'), true],
    ['a.js', JS, JS.replace('b c', 'bc'), false],
    ['a.js', JS, JS.replace('//d', '//e'), false],
    ['a.py', PY, 'def f(a):\n\t"""Doc."""\n\tif a:  # why\n\t\tg()\n\n\th()\n', true],
    ['a.py', PY, PY.replace('    h()', '        h()'), false],
  ])('%s: %j and %j are the same: %s', (path, a, b, same) => {
    expect(hashOf(path, a) === hashOf(path, b)).toBe(same);
  });
});
