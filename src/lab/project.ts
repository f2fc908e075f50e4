/** Each file's text, by its path. */
export type Files = Record<string, string>;

export const LIMITS = { charactersPerFile: 50_000, mutants: 2_000 };

export function isTestFile(path: string): boolean {
  return /\.test\.\w+$/.test(path);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
