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

/** A block of code, in a fence longer than any inside it. */
export function fenced(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}
