import { coldBuild, costOf, type Cost } from './cost.ts';
import { median, ratio, type Result } from './target.ts';

const ROUNDS = 7;
const NO_PREVIEWS = { PREVIEW_IMAGES: 'off' };

/** Runs the jobs in turn, so that a busy machine slows them all, and gives each one's median. */
function inTurn<Name extends string>(
  jobs: Record<Name, () => Cost>,
  rounds: number,
): Record<Name, Cost> {
  const entries = Object.entries<() => Cost>(jobs);
  const costs = Array.from({ length: rounds }, () => entries.map(([, job]) => job()));
  const medians = entries.map(([name], at) => {
    const of = (field: keyof Cost): number =>
      median(costs.map((round) => round[at]?.[field] ?? NaN));
    return [name, { seconds: of('seconds'), megabytes: of('megabytes') }];
  });
  return Object.fromEntries(medians);
}

export function measureSpeed(site: string, stock: string): Result[] {
  const { check, build, withoutPreviews, plain } = inTurn(
    {
      check: () => costOf(site, 'check'),
      build: () => coldBuild(site),
      withoutPreviews: () => coldBuild(site, NO_PREVIEWS),
      plain: () => coldBuild(stock),
    },
    ROUNDS,
  );
  return [
    ratio('Check against build', [check.seconds, build.seconds], 's', 0.15),
    ratio(
      'Cold build, no previews, against stock',
      [withoutPreviews.seconds, plain.seconds],
      's',
      2.5,
    ),
  ];
}

export function measureScale(site: string, tenfold: string): Result[] {
  const checks = inTurn(
    { small: () => costOf(site, 'check'), large: () => costOf(tenfold, 'check') },
    ROUNDS,
  );
  const builds = inTurn({ small: () => coldBuild(site), large: () => coldBuild(tenfold) }, 1);
  return Object.entries({ check: checks, build: builds }).flatMap(([name, { small, large }]) => [
    ratio(`Ten times the content: ${name} time`, [large.seconds, small.seconds], 's', 10),
    ratio(`Ten times the content: ${name} memory`, [large.megabytes, small.megabytes], 'MB', 10),
  ]);
}
