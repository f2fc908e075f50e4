/**
 * In ems, for the widest sans-serif faces that systems ship (Verdana, DejaVu Sans). The build does
 * not know the reader's font, and Vega's own guess is up to twice too wide.
 */
const WIDTHS: [RegExp, number][] = [
  [/[ijlIí.,:;'’|\s]/, 0.33],
  [/[ftr()[\]/!-]/, 0.42],
  [/[mMW%@—]/, 0.98],
  [/[\p{Lu}w+<>=&#≈]/u, 0.78],
];
const USUAL_WIDTH = 0.63;
const BOLD = 1.13;

export interface Font {
  size: number;
  bold?: boolean;
}

export function textWidth(text: string, font: Font): number {
  let ems = 0;
  for (const character of text) {
    ems += WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_WIDTH;
  }
  return ems * font.size * (font.bold ? BOLD : 1);
}

/** Breaks at spaces, and inside a word only when it is wider than a whole line. */
export function wrap(text: string, width: number, font: Font): string[] {
  const fits = (line: string): boolean => textWidth(line, font) <= width;
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(/[ \t\r\n\u2028\u2029]+/).filter(Boolean)) {
    if (line && fits(`${line} ${word}`)) {
      line += ` ${word}`;
      continue;
    }
    if (line) lines.push(line);
    line = '';
    for (const character of word) {
      if (line && !fits(line + character)) {
        lines.push(line);
        line = '';
      }
      line += character;
    }
  }
  return line ? [...lines, line] : lines;
}

export const TYPE = {
  title: { size: 18, bold: true, leading: 25 },
  heading: { size: 14, bold: true, leading: 19 },
  label: { size: 13, leading: 17 },
  value: { size: 13, bold: true, leading: 16 },
  small: { size: 12, leading: 16 },
} satisfies Record<string, Font & { leading: number }>;

export function widest(texts: string[], font: Font): number {
  return Math.ceil(Math.max(0, ...texts.map((text) => textWidth(text, font))));
}
