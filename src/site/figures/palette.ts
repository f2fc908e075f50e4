import type { Palette } from '../../figures/chart.ts';

/** A palette made of the site's colour tokens. `colourOf` turns a token's name into a colour. */
export function paletteOf(colourOf: (token: string) => string): Palette {
  return {
    caught: colourOf('--tv-caught'),
    escaped: colourOf('--tv-escaped'),
    striped: colourOf('--tv-escaped'),
    neutral: colourOf('--tv-neutral'),
    text: colourOf('--tv-ink'),
    muted: colourOf('--tv-muted'),
    grid: colourOf('--tv-rule'),
    paper: colourOf('--tv-paper'),
  };
}

/** Follows the page's theme. */
export const PAGE_PALETTE = paletteOf((token) => `var(${token})`);
