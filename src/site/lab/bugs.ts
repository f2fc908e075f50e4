import type { Mutant } from '../../lab/program.ts';

export type Fate = 'caught' | 'escaped' | 'unjudged' | 'pending';

const FATES: Partial<Record<NonNullable<Mutant['status']>, Fate>> = {
  Killed: 'caught',
  Timeout: 'caught',
  Survived: 'escaped',
  NoCoverage: 'escaped',
  Pending: 'pending',
};

/** Only for drawing: src/reports does the counting. */
export function fateOf({ status = 'Pending' }: Mutant): Fate {
  return FATES[status] ?? 'unjudged';
}

export const lineOf = ({ location }: Mutant): number => location.start.line;

/** The lines that a mutant touches: `lead + removed + trail` became `lead + added + trail`. */
export function changeOf(
  { location: { start, end }, replacement = '' }: Mutant,
  source: string,
): Record<'lead' | 'removed' | 'added' | 'trail', string> {
  const lines = source.split('\n').slice(start.line - 1, end.line);
  const text = lines.join('\n');
  const trail = lines.at(-1)?.slice(end.column - 1) ?? '';
  return {
    lead: text.slice(0, start.column - 1).trimStart(),
    removed: text.slice(start.column - 1, text.length - trail.length),
    added: replacement,
    trail,
  };
}

/** The change in one short line, for a list. */
export function summaryOf(mutant: Mutant, source: string): string {
  const short = (code: string): string =>
    code.replace(/\s+/g, ' ').replace(/(?<=^.{32}).{2,}/, '…');
  const { removed, added } = changeOf(mutant, source);
  return `${short(removed)} → ${short(added)}`;
}
