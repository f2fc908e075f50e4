/** Text that no renderer takes for markup, HTML, maths, a link or a mention. One line only. */
export function plainMarkdown(text: string): string {
  // Escaping does not stop an automatic link; a code span does.
  return text
    .replace(/[\\`*_{}[\]<>#|~&$]/g, '\\$&')
    .replace(/(?:(?::\/\/|www\.|@)[a-z\d.-]*)+/gi, '`$&`');
}

/** A table of names and numbers. Its cells are one line of text each. */
export function markdownTable(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map(plainMarkdown).join(' | ')} |`;
  const rule = `| --- |${' ---: |'.repeat(header.length - 1)}`;
  return [line(header), rule, ...rows.map(line)].join('\n');
}

/** One backtick more than the longest run inside the text, so that nothing in it closes them. */
export function backticksFor(text: string, fewest = 1): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), fewest));
}

/** A block of code, in a fence longer than any inside it. */
export function fenced(code: string, language: string): string {
  const fence = backticksFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}
