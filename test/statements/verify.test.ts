import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatQuantity } from '../../src/evidence/format.ts';
import { change, count, date, percent, range, share } from '../evidence/quantities.ts';
import { findFlaw } from './judge.ts';

const about = { approximate: true };

/**
 * A fact, then wordings in English and Portuguese by their verdict: `true`, or the flaw.
 * Wordings are parted by ";". Text after "]" follows the link.
 */
// prettier-ignore
const CASES = [
  [count(130, { unit: 'minute', approximate: true }),
    { true: 'about 2 h 10 min; about 2h10; about 2 hours', value: 'about 2 h 11 min; about 2 h 01 min; about 2h11; about 2 h 10 seconds' },
    { true: 'cerca de 2 h 10 min; cerca de 2h10', value: 'cerca de 2 h 9 min' }],
  [count(1178),
    { true: '1,178; 1178; about 1,178; about 1,200; at least 1,178; over 1,100', value: '1.178; 1,177; over 1,177; 1,177 or more; 1,187; about 1,100', shape: '1,17; many; 1,178%; 1,178 of 1,178; 1,178]%', direction: '-1,178; +1,178; 1,178 fewer', hedge: 'over 1,178; almost 1,178' },
    { true: '1.178; 1178', value: '1,178; 1.179; 1.718', hedge: 'mais de 1.178; quase 1.178' }],
  [count(7, { unit: 'step' }),
    { true: 'seven; Seven steps; 7 times; seven measured; 7] more than; 7, then 7', value: 'six; eight; seventeen; 7, then 8', shape: 'sete; 7 and one other', unit: '7] of the tests; seven tests; seven] tests' },
    { true: 'sete; sete passos; 7 vezes; no sete', value: 'seis; oito', shape: 'seven', unit: 'sete testes' }],
  [count(92, { unit: 'second' }),
    { true: '92 s; 92s; 92 seconds; 92; 92] s; 92 s] tests; 92 in all] tests', unit: '92 min; 92] minutes; 92 tests', value: '93 s; 29 s; ninety; ninety two', shape: 'ninety-two' },
    { true: '92 segundos; 92 s', unit: '92 minutos; 92 de testes', value: '91 segundos', shape: 'noventa e dois' }],
  [count(27, { unit: 'second' }),
    { true: 'up to 27 s; up to 30 s; no more than 27 s', value: 'up to 26 s', unit: 'up to 27 min', hedge: 'under 27 s; more than 27 s' },
    { true: 'até 27 s; no máximo 27 s', value: 'até 26 s', unit: 'até 27 min', hedge: 'menos de 27 s' }],
  [count(65000),
    { true: '65 thousand; 65k; 65,000', value: '65; 66k; 65 million' },
    { true: '65 mil; 65.000', value: '65; 56 mil; 65 milhões' }],
  [count(2_500_000), { true: '2.5 million', shape: '2,5 million' }, { true: '2,5 milhões' }],
  [count(123), { value: 'one hundred' }, {}],
  [count(2), { true: 'two; twice', value: 'once; thrice' }, { true: 'duas; duas vezes; o dobro' }],
  [count(113, { unit: 'escape' }), { true: '113 bugs; 113 escapes in the tests', unit: '113 tests' }, { true: '113 erros' }],
  [count(17, about),
    { true: 'about 17; roughly 17; ~17', hedge: '17; over 17; at least 17', value: 'about 18' },
    { true: 'uns 17; cerca de 17', hedge: '17; quase 17; no máximo 17', value: 'uns 16' }],
  [count(14), { shape: 'ten-four' }, { shape: 'dez e quatro' }],
  [count(30), {}, { shape: 'vinte e dez' }],
  [share(3, 3), { true: 'the 3' }, { true: 'pelo menos 100%' }],
  [share(0, 8, { approximate: true }), { hedge: 'at most 0 of 8' }, {}],
  [count(1), { shape: 'no more than', true: 'no more than 1' }, { true: 'pelo menos 1' }],
  [change(count(1000), count(748)), { true: 'more than 25% fewer' }, { true: 'mais de 25% a menos' }],
  [count(200, { approximate: 'over' }), { true: 'over 200; more than 200', hedge: '200; about 200; almost 200' }, { true: 'mais de 200' }],
  [count(500, { approximate: 'under' }), { true: 'almost 500', hedge: '500; over 500' }, { true: 'quase 500' }],
  [share(56, 65, { unit: 'bug' }),
    { true: '56 of 65; 56 out of 65; 56/65; 86%; 86.2%; 86.15 percent; over 86%; 56 of 65 (86%); 56 bugs of the 65; 56 in 65; 56; most', value: '57 of 65; 56 of 66; 65 of 56; 87%; 86.1%; 86.0%; 56 of 65 (85%); 86; 56% of 65', quantifier: 'all 56; all 65; few', shape: '86,2%; 56 to 65; 56 and 65; 56 of 65%', unit: '56 of 65 tests; 56 tests of 65; 86% of tests', hedge: 'almost 86%', direction: '-86%; 56 of -65' },
    { true: '56 de 65; 56 desses 65; 86%; 86,2%; 86 por cento', value: '55 de 65; 65 de 56; 85%; 86,1%', shape: '86.2%; 56 para 65' }],
  [share(8, 9), { true: '8 of the 9; eight of nine', value: '9 of the 8; 7 of the 9' }, { true: '8 dos 9', value: '9 dos 8; 8 dos 10' }],
  [share(9, 65),
    { true: 'about 1 in 7; roughly one in seven; almost 1 in 7; about 2 in 15; 1 in 7; at most 1 in 7', hedge: 'over 1 in 7; exactly 1 in 7', value: 'about 1 in 8; about 1 in 6; about 7 in 1; 1 of 7; 0 in 65' },
    { true: 'cerca de 1 em cada 7; cerca de 1 a cada 7; 1 em cada 7', value: 'cerca de 1 em cada 8' }],
  [share(8, 17),
    { true: 'almost half; about half', hedge: 'half; over half', value: 'about a third' },
    { true: 'quase metade; menos da metade', hedge: 'metade; mais da metade', value: 'quase um terço' }],
  [share(5, 10), { true: 'half; 1 in 2; at least half', hedge: 'almost half' }, { true: 'metade' }],
  [share(5, 11), { true: 'about half' }, {}],
  [share(9, 20), { value: 'about half' }, {}],
  [share(20, 20), { true: 'all 20; 100%; all 100%; 20', value: 'all 21', quantifier: 'almost all 20' }, { true: 'todas as 20' }],
  [share(0, 8), { true: '0 of 8; none of the 8; 0 in 8; 0%', value: 'about 1 in 8; 0 in 9' }, { true: 'nenhum dos 8' }],
  [share(1177, 1178), { true: '99.9%', value: '100%' }, {}],
  [share(1, 1178), { true: '0.1%', value: '0%' }, {}],
  [share(17, 23, about), { true: 'about 17 of 23; about 74%', hedge: '17 of 23; 74%' }, { true: 'uns 17 dos 23' }],
  [count(0, { unit: 'false-alarm' }),
    { true: 'no false alarm; 0; zero', value: 'one false alarm; 1', unit: 'no bugs' },
    { true: 'nenhum alarme falso', value: 'um alarme falso', shape: 'no alarme falso' }],
  [count(8), { true: '8', value: '9', shape: '08' }, { true: '8', value: '7' }],
  [percent(72.25), { true: '72%', value: '73%; 27%', shape: '72' }, { true: '72%', value: '71%' }],
  [range(percent(72.25), percent(100)),
    { true: 'between 72% and 100%; 72–100%; 72%-100%; 72% to 100%', value: 'between 73% and 100%; between 72% and 99%; between 100% and 72%', shape: '72% and 100%; from 72% and 100%; 72% to 100; 72%; 72 to 100; 72% of 100%; 72 tests to 100%' },
    { true: 'entre 72% e 100%', value: 'entre 71% e 100%' }],
  [percent(95), { true: '95%; 95.0%', value: '94%; 59%', shape: '95; 95 of 100' }, { true: '95%', value: '96%' }],
  [percent(12, { direction: 'up' }), { true: '12% more; +12%; 12%; 12%] more', direction: '12% fewer; -12%; 12%] fewer' }, { true: '12,0% a mais', direction: '12% a menos' }],
  [percent(67, about), { true: 'about two thirds; about two-thirds', hedge: 'two thirds', value: 'about three quarters' }, { true: 'cerca de dois terços' }],
  [change(count(113), count(85), { unit: 'escape' }),
    { true: 'from 113 to 85; 113 → 85; fell from 113 escapes to 85; -25%; −24.8%; 25% fewer; 25%] fewer bugs; 28 fewer; -28; 28 fewer than before; about a quarter fewer; from 113 to 85 (-25%); less than 25% fewer; about 1.3 times fewer; 25% fewer, not more',
      direction: '25% more; +25%; 25%; 28 more; 28; -28 fewer; -25% more; 25%] more; rose from 113 to 85', value: 'from 85 to 113; from 113 to 86; -26%; 27 fewer; about 3 times', shape: '113 of 85; 28 points lower', unit: '28 fewer tests; 28 fewer] tests; 25%] fewer tests' },
    { true: 'de 113 para 85; -25%; 25% a menos; 28 a menos; 28 escapes a menos', direction: '25% a mais; 28 a mais; 25%', value: 'de 85 para 113; de 112 para 85; -24%; 29 a menos' }],
  [change(count(92), count(278)),
    { true: 'about 3 times; about 3x; over three times longer; 186 more; +202%; 3 times', hedge: 'exactly 3 times; almost 3 times', value: 'about 4 times; about twice', direction: 'about 3 times less' },
    { true: 'cerca de 3 vezes; quase 3,1 vezes; 3 vezes; o triplo', value: 'cerca de 2 vezes' }],
  [change(count(10), count(5)), { true: 'half; half less', value: 'twice' }, {}],
  [change(count(5), count(5)), { true: '0%; from 5 to 5', direction: '0% more; -0%' }, {}],
  [change(count(0), count(5)), { true: '5 more', value: '+100%; about 5 times' }, {}],
  [change(percent(80), percent(83)), { true: 'from 80% to 83%; 3 points higher; +3 percentage points', value: '3% higher', shape: '3 more' }, { true: '3 pontos a mais' }],
  [range(count(659), count(1203)),
    { true: '659 to 1,203; between 659 and 1,203', value: '658 to 1,203; 1,203 to 659; 659 to 1.203', shape: '659; up to 659; to 1,203' },
    { true: 'de 659 a 1.203; de 659 até 1.203', value: 'de 659 a 1.230; de 659 a 1,203' }],
  [range(count(1), count(3), { unit: 'minute' }),
    { true: '1–3 min; 1-3 min; 1 - 3 min', unit: '1–3 s', value: '1–4 min; 2–3 min' },
    { true: '1 a 3 minutos', unit: '1 a 3 segundos', value: '1 a 2 minutos' }],
  [range(count(4, about), count(11, about)), { true: 'about 4 to 11; about 4 to about 11', hedge: '4 to 11' }, {}],
  [date(10, 10),
    { true: '10 October; October 10; 10th of Oct; 10/10; October', value: '11 October; 10 November; 10 October 2026; 10 de outubro; 10 October or November', shape: '-10 October; soon' },
    { true: '10 de outubro', value: '1 de outubro; 10 de novembro; 10 October' }],
  [date(13, 11, 2026),
    { true: '13 November 2026; November 13, 2026; 13 November; November 2026', value: '13 November 2025; 2026 November 13' },
    { true: '13 de novembro de 2026', value: '31 de novembro de 2026' }],
];

describe.each(CASES)('%j', (quantity, en, pt) => {
  const rows = Object.entries({ en, pt }).flatMap(([language, verdicts]) =>
    Object.entries(verdicts).flatMap(([verdict, texts]) =>
      texts.split('; ').map((text) => [language, text, verdict]),
    ),
  );
  test.each(rows)('%s "%s": %s', (language, wording, verdict) => {
    const [text, after] = wording.split(']');
    expect(findFlaw(text, quantity, language, after) ?? 'true').toBe(verdict);
  });
});

describe.each(['en', 'pt'])('in %s', (language) => {
  const seeded = { seed: 20261225, numRuns: 300 };

  test('a written quantity is true of itself and false of its neighbour', () => {
    const whole = fc.nat(5_000_000);
    const property = fc.property(whole, whole, (a, b) => {
      const build = (x) => [
        count(x),
        share(x, a + b + 1),
        change(count(x), count(b)),
        range(count(x), count(a + b + 1)),
      ];
      build(a).forEach((quantity, at) => {
        const text = formatQuantity(quantity, language);
        expect(findFlaw(text, quantity, language)).toBeUndefined();
        expect(findFlaw(text, build(a + 1)[at], language)).toBe('value');
      });
    });
    fc.assert(property, seeded);
  });

  test('any text gets a verdict', () => {
    const words = CASES.flatMap(([, ...verdicts]) => verdicts.flatMap(Object.values))
      .join(' ')
      .split(/[; ]+/);
    const jumble = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ unit: 'binary' })));
    const quantity = fc.constantFrom(...CASES.map(([fact]) => fact));
    const property = fc.property(jumble, jumble, quantity, (text, after, fact) => {
      const flaw = findFlaw(text.join(' '), fact, language, after.join(' '));
      expect(flaw ?? 'true').toMatch(/^[a-z]+$/);
    });
    fc.assert(property, seeded);
  });
});
