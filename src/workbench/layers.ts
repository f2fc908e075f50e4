import { wilson, type Interval } from '../evidence/wilson.ts';
import { LAYER_COUNTS, type Layer, type LayerCount } from './work.ts';

/** Plain digits, or groups of three with any language's separator: `1,178` is `1.178`. */
const WHOLE = /^(?:\d{1,12}|[1-9]\d{0,2}([.,\s])\d{3}(?:\1\d{3}){0,2})$/;

export function readWhole(typed: string): number | undefined {
  return WHOLE.test(typed.trim()) ? Number(typed.replace(/\D/g, '')) : undefined;
}

export interface Sample {
  k: number;
  n: number;
  interval: Interval;
}

export interface LayerResult {
  /** Of the planted bugs that were not excluded. */
  caught?: Sample;
  falseAlarms?: Sample;
  excluded: number;
  /** With a mistake there is no sample. `code` is the key of its message. */
  mistake?: { field: LayerCount; code: string };
  /** The keys of the messages that say why a share is missing. */
  gaps: string[];
}

function sampleOf(k: number | undefined, n: number | undefined): Sample | undefined {
  return k === undefined || !n ? undefined : { k, n, interval: wilson(k, n) };
}

function exceeds(part: number | undefined, whole: number | undefined): boolean {
  return part !== undefined && whole !== undefined && part > whole;
}

function gapsIn(layer: Layer, counted: number | undefined): string[] {
  const has = (field: keyof Layer): boolean => layer[field].trim() !== '';
  const aboutControls = has('controls') || has('falseAlarms');
  const aboutBugs =
    has('planted') || has('excluded') || has('caught') || (has('name') && !aboutControls);
  const needed: LayerCount[] = [];
  if (aboutBugs) needed.push('planted', 'caught');
  if (aboutControls) needed.push('controls', 'falseAlarms');
  const gaps = needed.filter((field) => !has(field)).map((field) => `lacks-${field}`);
  return counted === 0 ? ['no-bug-counts', ...gaps] : gaps;
}

export function judgeLayer(layer: Layer): LayerResult {
  const [planted, excluded = 0, caught, controls, falseAlarms] = LAYER_COUNTS.map((field) =>
    readWhole(layer[field]),
  );
  const counted = planted === undefined ? undefined : planted - excluded;
  const wrong = (field: LayerCount, code: string): LayerResult => ({
    excluded,
    mistake: { field, code },
    gaps: [],
  });
  const mistyped = LAYER_COUNTS.find(
    (field) => layer[field].trim() !== '' && readWhole(layer[field]) === undefined,
  );
  if (mistyped) return wrong(mistyped, 'not-whole');
  if (exceeds(excluded, planted)) return wrong('excluded', 'too-many-excluded');
  if (exceeds(caught, counted)) return wrong('caught', 'too-many-caught');
  if (exceeds(falseAlarms, controls)) return wrong('falseAlarms', 'too-many-alarms');
  return {
    excluded,
    caught: sampleOf(caught, counted),
    falseAlarms: sampleOf(falseAlarms, controls),
    gaps: gapsIn(layer, counted),
  };
}

/** The keys of all that there is to tell the reader about a layer. */
export function remarksOn({ mistake, gaps }: LayerResult): string[] {
  return mistake ? [mistake.code] : gaps;
}
