import { denied, opposites, replacements, type Vocabulary } from '../vocabulary.ts';

export const vocabulary: Vocabulary = {
  numbers:
    'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty',
  rough: {
    no: [0, 'one'],
    none: [0, 'one'],
    once: [1, 'twice'],
    twice: [2, 'three times'],
    half: [1 / 2, 'a quarter'],
    'a third': [1 / 3, 'a quarter'],
    'two thirds': [2 / 3, 'three quarters'],
    'three quarters': [3 / 4, 'two thirds'],
    'a quarter': [1 / 4, 'a third'],
    'a tenth': [1 / 10, 'a fifth'],
  },
  ordinary: 'no|none|once|one|two|a third',
  comparatives: { more: 'fewer', fewer: 'more', less: 'more', higher: 'lower', lower: 'higher' },
  otherUnits: [
    [/^%/, ' tests'],
    [/^ (thousand|million)\b/, ''],
    [/^ (s|seconds?)\b/, ' minutes'],
    [/^ (min|minutes?|hours?|days?)\b/, ' seconds'],
    [/^ tests?\b/, ' escapes'],
    [
      /^ (escapes?|(planted )?bugs?|mutants?|tokens|rounds?|runs?|files?|specs|cases?|traps?)\b/,
      ' tests',
    ],
  ],
  hedges:
    'about|around|roughly|approximately|some|close to|near(ly)?|almost|over|under|above|below|than|at least|at most|up to|within|all but|against|versus',
  above: '(just )?(over|more than|above|at least)',
  below: '(just )?(under|less than|fewer than|below|almost|nearly|at most)',
  addedHedge: 'more than',
  swaps: {
    'direction-word': opposites(
      'rose/fell, grew/shrank, raised/cut, increased/reduced, added/removed, faster/slower, better/worse, higher/lower, more/fewer',
    ),
    'outcome-word': opposites('caught/missed, catch/miss, found/overlooked, escaped/were caught'),
    'quantifier-word': opposites('all/none of, every/no, most/few'),
    'negation-added': denied(
      'caught missed found escaped stopped rose fell grew cut left took',
      'never',
    ),
  },
  claims: {
    reversals: {
      ...opposites(
        'more/fewer, better/worse, bigger/smaller, higher/lower, slower/faster, rose/fell, raised/cut, grew/shrank, helped/hurt, most/few',
      ),
      ...replacements(`beat/lost to, did more/did less, the same full/no, less/more, longer/shorter, reduced/increased, lowered/raised, piles up/shrinks, the most/the fewest,
        mostly/rarely, usually/rarely, all/none of, every/no, each/no, no/every, none/all, never/always, always/never, full/no, nearly every/hardly any,
        the same/a different, as many/fewer, as much/far less, as well/far worse, matched/differed, little/a huge, unchanged/changed, met/missed, worked/failed`),
    },
    not: 'did not',
    notTrue: 'it is not true that',
  },
};
