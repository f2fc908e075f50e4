// What escaped is striped, so that colour is never the only sign of it. Vega has no patterns.
import type { Palette } from './chart.ts';

/** A palette whose `striped` points at a pattern, and a way to put that pattern into Vega's SVG. */
export function stripes(
  plain: Palette,
  id: string,
): { palette: Palette; pattern: string; addTo(svg: string): string } {
  const striped = `url(#${id})`;
  const pattern =
    `<pattern id="${id}" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">` +
    `<path d="M0 0h6v6H0z" fill="${plain.escaped}"/>` +
    `<path d="M0 0h1.5v6H0z" fill="${plain.paper}" opacity=".55"/></pattern>`;
  return {
    palette: { ...plain, striped },
    pattern,
    addTo: (svg) => (svg.includes(striped) ? svg.replace('>', `>${pattern}`) : svg),
  };
}
