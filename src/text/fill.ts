/** Puts values into `{placeholders}`. One with no value stays as it is written. */
export function fill(
  template: string,
  valueOf: (name: string) => string | number | undefined,
): string {
  return template.replace(/\{([\w-]+)\}/g, (placeholder, name: string) =>
    String(valueOf(name) ?? placeholder),
  );
}
