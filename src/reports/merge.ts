import { groupBy } from './group.ts';
import { checkMutantCount } from './input/file.ts';
import type { Module, Run } from './model.ts';
import { pairRuns } from './pair.ts';
import { ReportError } from './problem.ts';
import type { Reader, ReadRun } from './readers/reader.ts';
import { commonFolder, tidy } from './readers/schema-paths.ts';
import { joinShards } from './shards.ts';

/** What one file gave. */
export interface Part {
  name: string;
  reader: Reader;
  reading: ReadRun;
}

function severalRuns(a: Part, b: Part): ReportError {
  const files = [...new Set([a.name, b.name])].join(', ');
  return new ReportError('several-runs', { files });
}

function isSameRun(a: Run, b: Run): boolean {
  const pairing = pairRuns(a, b);
  return 'pairs' in pairing && pairing.pairs.every((p) => p.before.outcome === p.after.outcome);
}

/** A run written in two formats counts once. Two formats that disagree in one folder are two runs. */
function withoutCopies(parts: Part[]): Part[] {
  const [{ reader }] = parts as [Part];
  const richest = parts.filter((part) => part.reader === reader);
  const others = parts.filter(
    (part) => part.reader !== reader && !richest.some((a) => isSameRun(a.reading, part.reading)),
  );
  for (const part of others) {
    const beside = richest.find(({ name }) => commonFolder([name]) === commonFolder([part.name]));
    if (beside) throw severalRuns(beside, part);
  }
  return [...richest, ...others];
}

/** Refuses two modules with one identity. */
function checkApart(parts: Part[], identityOf: (module: Module) => string): void {
  const owners = new Map<string, Part>();
  for (const part of parts) {
    for (const identity of part.reading.modules.map(identityOf)) {
      const earlier = owners.get(identity);
      if (earlier) throw severalRuns(earlier, part);
      owners.set(identity, part);
    }
  }
}

/** Bytes that are not UTF-8 all decode to one character, so two names could become one. */
function checkNames({ name: file, reading }: Part): void {
  const names = reading.modules.flatMap(({ path, mutants }) => [
    path,
    ...mutants.map(({ key }) => key),
  ]);
  const name = names.find((one) => one.includes('\uFFFD'));
  if (name) throw new ReportError('not-utf-8', { file, name });
}

function joinedModules(parts: Part[]): Module[] {
  const shards = parts.flatMap((part) => part.reading.modules.map((module) => ({ part, module })));
  return [...groupBy(shards, ({ module }) => module.id).values()].map(
    (same) =>
      same.reduce((a, b) => {
        const bothTried = a.part.reader.bothTried?.(a.part.name, b.part.name) ?? false;
        const module = a.part === b.part ? undefined : joinShards(a.module, b.module, bothTried);
        if (!module) throw severalRuns(a.part, b.part);
        return { part: b.part, module: b.part.reader.joined?.(module) ?? module };
      }).module,
  );
}

/** A monorepo's packages may each have a `src/index.ts`, so each path gets its package's folder. */
function inPackages(parts: Part[]): Part[] {
  const roots = parts.map(({ reading }) => reading.root && tidy(reading.root).replace(/\/?$/, '/'));
  if (!roots.every((root) => typeof root === 'string') || new Set(roots).size === 1) return parts;
  // The same code under two roots is one project, checked out twice.
  checkApart(parts, ({ id, fingerprints }) => `${id} ${fingerprints.text}`);
  const shared = commonFolder(roots).length;
  return parts.map((part, index) => {
    const folder = roots[index]?.slice(shared) ?? '';
    const modules = part.reading.modules.map((module) => ({
      ...module,
      id: folder + module.id,
      path: folder + module.path,
    }));
    const tests = Object.entries(part.reading.testFiles ?? {}).map(([path, hash]) => [
      folder + path,
      hash,
    ]);
    return { ...part, reading: { ...part.reading, modules, testFiles: Object.fromEntries(tests) } };
  });
}

/** One run from its files, which come in the order of the readers. */
export function merge(all: Part[]): Run {
  const [first] = all as [Part];
  const { tool } = first.reading;
  const stranger = all.find(({ reading }) => reading.tool !== tool);
  if (stranger) {
    const files = `${tool}: ${first.name}; ${stranger.reading.tool}: ${stranger.name}`;
    throw new ReportError('several-tools', { files });
  }
  all.forEach(checkNames);
  const parts = inPackages(withoutCopies(all));
  const readings = parts.map(({ reading }) => reading);
  const modules = joinedModules(parts);
  checkMutantCount(modules.reduce((count, { mutants }) => count + mutants.length, 0));
  // Every shard repeats what is true of the whole run.
  const caveats = [
    ...groupBy(
      readings.flatMap((reading) => reading.caveats ?? []),
      (caveat) => JSON.stringify(caveat),
    ).values(),
  ].flatMap((same) => same.slice(0, 1));
  const testFiles = readings.flatMap((reading) => Object.entries(reading.testFiles ?? {}));
  const flag = (name: 'survivorsOnly' | 'survivorsUntested', of: 'some' | 'every') =>
    first.reading[name] === undefined ? undefined : readings[of]((reading) => reading[name]);
  return {
    tool,
    modules,
    survivorsOnly: flag('survivorsOnly', 'some'),
    survivorsUntested: flag('survivorsUntested', 'every'),
    ...(testFiles.length > 0 && { testFiles: Object.fromEntries(testFiles) }),
    ...(readings.some(({ incremental }) => incremental) && { incremental: true }),
    ...(caveats.length > 0 && { caveats }),
  };
}
