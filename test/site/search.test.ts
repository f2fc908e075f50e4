import { expect, test } from 'vitest';
import { buildLexicon } from '../../src/site/search/lexicon.ts';
import { readingsOf } from '../../src/site/search/readings.ts';

const lexicon = buildLexicon(
  'pt',
  ['A mutação, as mutações e uma revisão.', 'Não há botões. Em inglês, oracle.'],
  [
    { en: 'oracle', pt: 'oráculo' },
    { en: 'flaky test', pt: 'teste instável' },
    { en: 'green test', pt: 'teste verde' },
    { en: 'planted bug', pt: 'bug plantado' },
  ],
  ['meus', 'os'],
);

test.each([
  ['8.5%', ['8,5%', '8.5%']],
  ['8,5%.', ['8,5%']],
  ['0.736', ['0,736', '0.736']],
  ['1,178', ['1.178', '1178', '1,178']],
  ['1178', ['1.178', '1178']],
  ['10.000', ['10.000', '10000', '10,000']],
  ['1,234,567.5', ['1.234.567,5', '1234567,5', '1,234,567,5']],
  ['178', ['178']],
  ['3.10.0', ['3,10,0', '3.10.0']],
  ['medir os meus testes', ['medir testes']],
  ['os meus', ['os meus']],
  ['testes, enfim.', ['testes enfim']],
  ['mutações', ['mutação', 'mutações']],
  ['MUTACOES', ['mutação', 'mutações']],
  ['mutação', ['mutação', 'mutações']],
  ['revisões', ['revisão']],
  ['botão', ['botões']],
  ['não', ['não']],
  ['revisões da mutação', ['revisão da mutação', 'revisão da mutações']],
  ['oracle', ['oráculo', 'oracle']],
  ['flaky', ['teste instável']],
  ['um Flaky Tests', ['um teste instável']],
  ['green card', ['green card']],
  ['test', ['test']],
  ['bug', ['bug']],
  ['"as mutações"', ['"as mutações"']],
  ['constructor', ['constructor']],
  [' . ', []],
])('%s is looked for as %j', (typed, readings) => {
  expect(readingsOf(typed, lexicon)).toEqual(readings);
});
