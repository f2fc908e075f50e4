// Draws a chart at build time, with Vega's own renderer.
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Worker } from 'node:worker_threads';
import type { TopLevelSpec } from 'vega-lite';
import type { Chart, Look, Palette } from './chart.ts';
import type { Render } from './renderer.ts';
import { fileSpec, pageSpec, type Framing } from './spec.ts';
import { stripes } from './stripes.ts';
import { TYPE } from './text.ts';
import { escapeXml } from './xml.ts';

let thread: { worker: Worker; draw: Remote<Render> } | undefined;
let pending = 0;

/** Drawing is a fifth of a build, so it runs beside the pages. An idle thread lets Node exit. */
async function render(spec: TopLevelSpec): Promise<string> {
  if (!thread) {
    // By its path in the project: this file is bundled, and that one is not.
    const worker = new Worker('./src/figures/renderer.ts');
    thread = { worker, draw: wrap(nodeEndpoint(worker)) };
  }
  pending++;
  thread.worker.ref();
  try {
    return await thread.draw(spec);
  } finally {
    if (--pending === 0) thread.worker.unref();
  }
}

/** Drops what only a live view needs. Sizes of text become relative, so that a page can set them. */
function lean(svg: string): string {
  return svg
    .replace(/<path class="(?:back|fore)ground"[^>]*>/g, '')
    .replace(/<[^>]+>/g, (tag) =>
      tag
        .replace(
          / (?:class|role|stroke-linejoin|aria-[a-z]+|pointer-events|font-family)="[^"]*"| (?:opacity="1"|font-weight="400"|text-anchor="start"|transform="translate\(0,0\)")/g,
          '',
        )
        .replace(/ (?:d|transform|[xy]2)="[^"]*"/g, (place) =>
          place.replace(/(\.\d)\d+(?!\d*e)/g, '$1'),
        )
        .replace(
          /font-size="([\d.]+)px"/,
          (_, size) => `font-size="${+(size / TYPE.small.size).toFixed(3)}em"`,
        ),
    )
    .replace(/<g[^>]*\/>/g, '');
}

/** An SVG for a page, which may scale it. `id` is unique in the page. */
export async function inlineSvg(
  chart: Chart,
  look: Look,
  id: string,
  className: string,
): Promise<string> {
  const { palette, addTo } = stripes(look.palette, id);
  const svg = await render(pageSpec(chart, { ...look, palette }));
  // Vega rounds its bounds outwards, and a wider box would shrink the text.
  const root = `<svg class="${className}" aria-hidden="true" stroke-linejoin="round" viewBox="0 0 ${look.width} $1">`;
  return addTo(lean(svg).replace(/^<svg[^>]* height="(\d+)"[^>]*>/, root));
}

/** An SVG file that stands alone. */
export async function fileSvg(
  chart: Chart,
  framing: Framing,
  plain: Palette,
  locale: string,
): Promise<string> {
  const { palette, addTo } = stripes(plain, 'stripes');
  const svg = addTo(await render(fileSpec(chart, framing, palette)));
  const title = `<title>${escapeXml(framing.title)}</title>`;
  return `${svg.replace('>', () => ` role="img" xml:lang="${locale}">${title}`)}\n`;
}
