const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;

export function tidy(path: string): string {
  return path.normalize().replaceAll('\\', '/').replace(/^\.\//, '');
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).pop() as string;
}

export function commonFolder(paths: string[]): string {
  const shared = paths.reduce((prefix, path) => {
    let length = 0;
    while (length < prefix.length && prefix[length] === path[length]) length++;
    return prefix.slice(0, length);
  }, paths[0] ?? '');
  return shared.slice(0, shared.lastIndexOf('/') + 1);
}

/** Paths that are the same on any machine, so that runs from two checkouts can be compared. */
export function relativePaths(names: string[], projectRoot: string | undefined): string[] {
  const paths = names.map(tidy);
  const absolute = paths.filter((path) => ABSOLUTE.test(path));
  const stated = projectRoot && tidy(projectRoot).replace(/\/?$/, '/');
  const root =
    stated && absolute.every((path) => path.startsWith(stated)) ? stated : commonFolder(absolute);
  return paths.map((path) => (ABSOLUTE.test(path) ? path.slice(root.length) : path));
}
