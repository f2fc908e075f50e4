// What could hide an escape. docs/reports.md lists them, and gate.ts decides what follows.
import { countOutcomes } from './counts.ts';
import { groupBy } from './group.ts';
import { INFECTION, type Mutant, type Run } from './model.ts';
import { foundIn, type Found } from './pair.ts';
import { naming, type Params, type Side, type Warning, type WarningCode } from './problem.ts';

export interface Place {
  path: string;
  function?: string;
  line?: number;
  /** The tool's name for it, when the doubt is about one mutant. */
  mutant?: string;
}

/** One with a place can be accepted there. The rest are about a whole run. */
export interface Doubt {
  code: WarningCode;
  place?: Place;
  params?: Params;
  run?: Side;
}

const MANY = { always: 10, never: 2, share: 0.05 };
/** Endless loops give a few timeouts. Past these shares, a short time limit is likelier. */
const MASS_TIMEOUTS = [
  { count: 3, share: 1 / 2 },
  { count: 10, share: 1 / 4 },
];

export function isMany(count: number, total: number): boolean {
  return count >= MANY.always || (count > MANY.never && count >= total * MANY.share);
}

export function doubtAbout(code: WarningCode, { path, after }: Found): Doubt {
  return { code, place: { path, function: after.function, line: after.line, mutant: after.label } };
}

/** Why no test judged a mutant, if it could have escaped. Code that does not compile could not. */
export function blindSpotOf({ outcome, unjudged, redundant }: Mutant): WarningCode | undefined {
  if (outcome === 'unknown') return 'unknown-status';
  if (outcome === 'ignored') return redundant ? undefined : 'unjudged';
  if (!unjudged || outcome === 'survived') return undefined;
  return outcome === 'killed' ? 'crash-kills' : 'unjudged';
}

export function blindSpots(found: Found[]): Doubt[] {
  return found.flatMap((one) => {
    const code = blindSpotOf(one.after);
    return code ? doubtAbout(code, one) : [];
  });
}

function areMassTimeouts(found: Found[]): boolean {
  const { killed, survived, timeout } = countOutcomes(found.map(({ after }) => after));
  const tested = killed + survived + timeout;
  return MASS_TIMEOUTS.some(({ count, share }) => timeout >= count && timeout > tested * share);
}

/** Among all the mutants, or in any one file. */
export function massTimeouts(found: Found[]): Doubt[] {
  const groups = areMassTimeouts(found)
    ? [found]
    : [...groupBy(found, ({ path }) => path).values()].filter(areMassTimeouts);
  const timeouts = groups.flat().filter(({ after }) => after.outcome === 'timeout');
  return timeouts.map((one) => doubtAbout('mass-timeouts', one));
}

/** What the reading found that may have cost the run some of its mutants. */
export function readingDoubts(run: Run): Doubt[] {
  const doubts: Doubt[] = (run.caveats ?? []).filter(({ code }) => code !== 'passed-over');
  if (run.survivorsOnly) doubts.push({ code: 'survivors-only' });
  const omitsUncovered =
    run.tool === INFECTION && !foundIn(run).some(({ after }) => after.outcome === 'uncovered');
  return omitsUncovered ? [...doubts, { code: 'uncovered-omitted' }] : doubts;
}

/** With no earlier run to ask, a few ignored mutants are taken for the project's standing choice. */
export function outcomeDoubts(run: Run): Doubt[] {
  const found = foundIn(run);
  const isIgnored = ({ after }: Found): boolean => after.outcome === 'ignored';
  const areMany = isMany(blindSpots(found.filter(isIgnored)).length, found.length);
  return [
    ...blindSpots(areMany ? found : found.filter((one) => !isIgnored(one))),
    ...massTimeouts(found),
  ];
}

export function nameOfPlace({ path, function: name, line }: Place): string {
  return name ? `${path} (${name})` : line ? `${path}:${line}` : path;
}

/** The doubts of one kind make one warning, which names their places. */
export function warningsOf(doubts: Doubt[]): Warning[] {
  const kinds = groupBy(doubts, (doubt) => (doubt.place ? doubt.code : doubt));
  return [...kinds.values()].map((same) => {
    const [{ code, params = {}, run }] = same as [Doubt];
    const places = new Set(same.flatMap(({ place }) => (place ? nameOfPlace(place) : [])));
    const [named] = naming(code, [...places]);
    return {
      code,
      params: named ? { ...named.params, count: same.length } : params,
      ...(run && { run }),
    };
  });
}
