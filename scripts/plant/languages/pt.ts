import { denied, opposites, replacements, type Vocabulary } from '../vocabulary.ts';

export const vocabulary: Vocabulary = {
  numbers:
    'zero um|uma dois|duas três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete dezoito dezenove vinte',
  rough: {
    nenhum: [0, 'um'],
    nenhuma: [0, 'uma'],
    dobro: [2, 'triplo'],
    triplo: [3, 'dobro'],
    metade: [1 / 2, 'um quarto'],
    'um terço': [1 / 3, 'um quarto'],
    'dois terços': [2 / 3, 'três quartos'],
    'três quartos': [3 / 4, 'dois terços'],
    'um quarto': [1 / 4, 'um terço'],
    'um décimo': [1 / 10, 'um quinto'],
  },
  ordinary: 'nenhuma?|uma?|dois|duas',
  comparatives: opposites('a mais/a menos, mais/menos'),
  otherUnits: [
    [/^%/, ' testes'],
    [/^ (mil|milhões)(?!\p{L})/u, ''],
    [/^ (s|segundos?)(?!\p{L})/u, ' minutos'],
    [/^ (min|minutos?|horas?|dias?)(?!\p{L})/u, ' segundos'],
    [/^ testes?\b/, ' escapes'],
    [
      /^ (escapes?|erros?|bugs?|mutantes?|tokens|rodadas?|execuções|arquivos?|specs|casos?|armadilhas?)\b/,
      ' testes',
    ],
  ],
  hedges:
    'cerca|uns|umas|aproximadamente|perto|quase|mais|menos|acima|abaixo|mínimo|máximo|até|torno|volta de|contra',
  above: 'mais de|acima de|pelo menos',
  below: 'menos de|abaixo de|quase|no máximo',
  addedHedge: 'mais de',
  swaps: {
    'direction-word': opposites(
      'subiu/caiu, subiram/caíram, cresceu/encolheu, aumentou/reduziu, elevou/baixou, acrescentou/eliminou, melhor/pior, maior/menor, a mais/a menos',
    ),
    'outcome-word': opposites(
      'pegou/deixou passar, pegaram/deixaram passar, achou/perdeu, escapou/foi pego, escaparam/foram pegos',
    ),
    'quantifier-word': opposites('todos os/nenhum dos, todas as/nenhuma das, a maioria/a minoria'),
    'negation-added': denied(
      'pegou pegaram achou escapou escaparam barrou subiu caiu caíram cresceu reduziu deixou deixaram levou',
      'não',
    ),
  },
  claims: {
    reversals: {
      ...opposites(
        'mais/menos, melhor/pior, maior/menor, subiu/caiu, elevaram/reduziram, aumentou/reduziu, ajudou/atrapalhou, maioria/minoria',
      ),
      ...replacements(`superou/perdeu para, superaram/perderam para, acumula/reduz, em geral/raramente, todos/nenhum, todas/nenhuma, cada/nenhum,
        nenhum/todo, nenhuma/toda, nunca/sempre, sempre/nunca, zeraram/mantiveram todos, quase todos/quase nenhum, o mesmo/outro, as mesmas/diferentes, a mesma cobertura total/nenhuma cobertura,
        mesma ordem/ordem inversa, tantos/menos, igualmente bem/muito pior, bateram/divergiram, pouca/enorme, intactos/alterados, cumpriu/descumpriu, funcionou/falhou`),
    },
    not: 'não',
    notTrue: 'não é verdade que',
    negative: /\b(nenhuma?|nada|nunca|ninguém)\b/i,
  },
};
