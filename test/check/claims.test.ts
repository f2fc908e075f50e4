import { describe, expect, test } from 'vitest';
import { formatSuccess } from '../../src/check/report.ts';
import {
  addFact,
  both,
  DATASET,
  EN,
  FLOW,
  linesAfter,
  projectAfter,
  PT,
  say,
} from './tiny-site.ts';

/** Facts that no note has to show, since none is stored: 56, 65, 9 and 0, and shares of them. */
function withClaim(site, claim) {
  const share = (k, sampling = 'sample') => ({ kind: 'share', k, n: 'caught#n', sampling });
  addFact(site, 'zero', { kind: 'count', value: { difference: ['missed', 'missed'] } });
  addFact(site, 'rest', share('missed'));
  addFact(site, 'whole', share('caught#n', 'census'));
  addFact(site, 'span', { kind: 'range', low: 'missed', high: 'caught#k' });
  addFact(site, 'drop', { kind: 'change', from: 'caught#n', to: 'caught#k' });
  site[DATASET].claims = { it: claim };
}

const verdict = (claim) =>
  projectAfter((site) => withClaim(site, claim))
    .claims.get('net.it')
    .map((relation) => relation.verdict)
    .join();

test.each([
  [{ less: ['missed', 'caught#n', 'caught#k'] }, 'true'],
  [{ less: ['caught#k', 'caught#n', 'missed'] }, 'false'],
  [{ less: ['missed', 'missed'] }, 'false'],
  [{ less: ['span', 'caught#n'] }, 'true'],
  [{ less: ['span', 'caught#k'] }, 'false'],
  [{ more: ['caught', 'rest'] }, 'true'],
  [{ more: ['caught', 'whole'] }, 'false'],
  [{ equal: ['missed', 'rest#k'] }, 'true'],
  [{ equal: ['missed', 'zero'] }, 'false'],
  [{ near: ['caught#k', 'caught#k'] }, 'true'],
  [{ near: ['caught#k', 'caught#n'] }, 'false'],
  [{ atMost: ['missed', 'missed'], atLeast: ['missed', 'missed'] }, 'true,true'],
  [{ atMost: ['missed', 'zero'], atLeast: ['zero', 'missed'] }, 'false,false'],
  [{ overlap: ['caught', 'caught'] }, 'true'],
  [{ overlap: ['caught', 'rest'] }, 'false'],
  [{ all: 'whole', none: 'zero', most: ['caught', 'whole'] }, 'true,true,true'],
  [{ all: 'caught', none: 'rest', most: ['caught', 'rest'] }, 'false,false,false'],
  [
    {
      sameOrder: [
        ['zero', 'missed'],
        ['rest', 'caught'],
      ],
    },
    'true',
  ],
  [
    {
      sameOrder: [
        ['zero', 'missed'],
        ['caught', 'rest'],
      ],
    },
    'false',
  ],
  [[{ most: 'caught' }, { most: 'rest' }], 'true,false'],
  [{ less: ['missed', 'caught'] }, 'unfit'],
  [{ less: ['drop', 'missed'] }, 'unfit'],
  [{ most: 'missed' }, 'unfit'],
  [{ overlap: ['caught', 'whole'] }, 'unfit'],
  [{ none: 'nothing' }, 'unknown'],
])('%j is %s', (claim, expected) => expect(verdict(claim)).toBe(expected));

const cited = (claim, en, pt = en) =>
  linesAfter((site) => {
    withClaim(site, claim);
    say(en, pt)(site);
  });

test('a false claim fails at each sentence that cites it, or in its dataset when none does', () => {
  const message =
    'false-claim: The data contradict the claim net.it: "all" of net.caught (56 of 65). Say what the data now show, and change the claim to match.';
  expect(cited({ all: 'caught' }, '[So](claim:net.it)\n[so](claim:net.it)')).toEqual(
    [EN, PT].flatMap((path) => [12, 13].map((line) => `${path}:${line}:1 ${message}`)),
  );
  expect(cited({ all: 'caught' }, '')).toEqual([
    expect.stringMatching(`^${DATASET}.* false-claim`),
  ]);
});

test('a comparison over a claim puts each name on the side that its label gives', () => {
  const lines = (text) =>
    linesAfter((site) => {
      const count = (value, en) => ({ kind: 'count', value, outcome: 'caught', label: both(en) });
      addFact(site, 'ana', count(6, "Bugs that Ana's review caught"));
      addFact(site, 'bia', count(8, 'Bugs that Bia caught'));
      site[DATASET].claims = { it: { less: ['ana', 'bia'] } };
      site[EN] += `[${text}](claim:net.it)`;
    }).filter((line) => line.includes('false-claim'));
  const right = [
    'Ana caught fewer than Bia',
    'Bia did better than Ana',
    'Ana missed more than Bia',
  ];
  expect(right.flatMap(lines)).toEqual([]);
  for (const text of ['Ana caught more than Bia', 'Bia did worse than Ana']) {
    expect(lines(text), text).toHaveLength(1);
  }
});

test('an unknown claim, an unknown fact in one, and a number in its text are reported', () => {
  expect(
    cited({ none: 'zerro' }, '[7 ways](claim:net.its)', '[a](claim:net.its)').join('\n'),
  ).toMatch(/no claim "net.its".*bare-number.*no fact "net.zerro". Did you mean "net.zero"/s);
});

describe('a title that relates values', () => {
  const titled = (title, put) =>
    linesAfter((site) => {
      withClaim(site, { most: 'caught' });
      put(site, title);
    }).filter((line) => line.includes('unbacked'));
  const PLACES = {
    finding: (site, title) => (site[EN] = site[EN].replace(/^title: .*/m, `title: ${title}`)),
    chart: (site, title) => (site[DATASET].charts.outcome.title.en = title),
    map: (site, title) => (site[FLOW].steps[0].headline.en = title),
  };

  test.each(Object.entries(PLACES))('needs a claim in a %s', (_, put) => {
    for (const title of [
      'Tests beat review',
      'The best check',
      'It saw most bugs',
      'Escapes fell',
    ]) {
      expect(titled(title, put), title).toHaveLength(1);
    }
    expect(titled('It [caught most bugs](claim:net.it)', put)).toEqual([]);
  });

  test.each(['Bugs fell [from 65 to 56](fact:net.drop)', 'Tests with no rule', 'It was dropped'])(
    '%j needs none',
    (title) => expect(titled(title, PLACES.finding)).toEqual([]),
  );
});

describe('a number marked as no measurement', () => {
  const refusals = (text) =>
    linesAfter((site) => {
      site[DATASET].facts.caught.outcome = 'caught';
      site[EN] += text;
    });

  test.each([
    '[Three causes](plain:) were found',
    'Plant [three bugs](plain:), and run it [twice](plain:)',
    'The study in [five minutes](plain:)',
    'If [two bugs](plain:) escape, stop',
    '[Java 17](name:), [3.6.0](name:) and [3D](name:)',
  ])('%s', (text) => expect(refusals(text)).toEqual([]));

  test.each([
    '[13 causes](plain:)',
    '[3 of 4](plain:)',
    '[5](plain:)%',
    '[1.5 ways](plain:)',
    'It took [five minutes](plain:)',
    'Tests missed [nine bugs](plain:)',
    'It is [three times](plain:) faster',
    'It [doubled](plain:)',
    '[Hundreds](plain:) of bugs escaped',
    '[57](name:)',
    '[caught 57](name:)',
    '[Gemini 57 bugs](name:)',
  ])('%s is refused', (text) => {
    expect(refusals(text)).toEqual([expect.stringContaining('reads as a measurement')]);
  });

  test('each use is counted', () => {
    expect(
      formatSuccess(projectAfter(say('[3](plain:), [4](plain:), [Java 17](name:)'))),
    ).toContain('Marked as plain: 4; as names: 2.');
  });
});

describe('a measurement that stands on another', () => {
  const withFact = (spec) =>
    linesAfter((site) => {
      addFact(site, 'again', { kind: 'share', sampling: 'sample', ...spec });
      site[DATASET].charts.outcome.rows.push({ label: both('A'), cells: ['again'] });
    });

  test('keeps its own n, and is told when the cases that it ran on have changed', () => {
    expect(withFact({ k: 8, n: 9, casesFrom: 'missed' })).toEqual([]);
    expect(withFact({ k: 8, n: 10, casesFrom: 'missed' })).toEqual([
      expect.stringContaining('was measured on 10 cases, but missed is 9. Change n only if'),
    ]);
  });

  test('may differ from what it reran, when it says why', () => {
    const rerun = { n: 65, reproduces: 'caught', differs: both('Another version') };
    expect(withFact({ ...rerun, k: 55 })).toEqual([]);
    expect(withFact({ ...rerun, k: 56 })).toEqual([expect.stringContaining('Remove "differs"')]);
    expect(withFact({ ...rerun, k: 50, reproduces: undefined })).toEqual([
      expect.stringContaining('not from a fact that it reproduces'),
    ]);
  });
});
