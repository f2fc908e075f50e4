import type { ChartKind, FigureSpec } from '../evidence/schema/figure.ts';

type Tone = NonNullable<FigureSpec['columns'][number]['tone']>;

/** One cell of a chart, as a row of its specification's data. */
export interface Datum {
  /** The place of its row in its panel, from 0. Two rows may have the same label. */
  position: number;
  row: string;
  column: string;
  tone: Tone;
  /** A count, or a share in percent; null where the source gives nothing. */
  value: number | null;
  /** The ends of a sample's interval, in percent. */
  low?: number | undefined;
  high?: number | undefined;
  /** The value in words: "56 of 65", "about 17". */
  text: string;
  /** The same where there is little room: "86%", "≈17". */
  brief: string;
  /** What stands under the value, in full and where there is little room. */
  detail?: string | undefined;
  briefDetail?: string | undefined;
  tooltip?: Record<string, string>;
}

export interface Panel {
  title?: string | undefined;
  rows: { label: string; tick?: string | undefined }[];
  /** The value at the end of its scale. */
  end: number;
  data: Datum[];
}

/** A chart in one language, ready to draw at any width. Plain JSON, so a browser can draw it too. */
export interface Chart {
  kind: ChartKind;
  /** What it counts. Absent only when its legend alone can say. */
  measure?: string | undefined;
  rowHeader: string;
  inPercent: boolean;
  /** Whether its unit is of the family `bug`. */
  countsBugs: boolean;
  /** How its language writes the numbers of an axis. */
  separators: { decimal: string; thousands: string };
  columns: { label: string; tone: Tone }[];
  panels: Panel[];
  /** What the band around a value means; absent when no value has one. */
  intervalKey?: string | undefined;
}

/** `striped` fills what escaped: a pattern where there is one to point at, or else a colour. */
export type Palette = Record<Tone | 'striped' | 'text' | 'muted' | 'grid' | 'paper', string>;

/** What a chart is drawn for. */
export interface Look {
  width: number;
  palette: Palette;
}

/** The text column of a 320 px screen. */
export const NARROW = 284;
/** From this width, labels stand beside their marks and not above them. */
export const WIDE = 600;
