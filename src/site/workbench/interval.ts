import type { Sample } from '../../workbench/layers.ts';

/** Where layers.css draws a sample's dot and the ends of its interval. */
export function intervalStyle({ k, n, interval: { low, high } }: Sample): string {
  return Object.entries({ low, share: k / n, high })
    .map(([name, share]) => `--${name}: ${(share * 100).toFixed(1)}%`)
    .join('; ');
}
