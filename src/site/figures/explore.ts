// Loaded only when a reader asks for it: vega-embed is many times the weight of a page.
import embed, { type Result } from 'vega-embed';
import type { TopLevelSpec } from 'vega-lite';
import type { Chart } from '../../figures/chart.ts';
import { fileSpec, pageSpec, type Framing } from '../../figures/spec.ts';
import { stripes } from '../../figures/stripes.ts';
import styles from './explore.css?inline';
import { PAGE_PALETTE, paletteOf } from './palette.ts';

export interface ExploreView {
  id: string;
  chart: Chart;
  framing: Framing;
  /** The text of the button that saves each kind of picture. */
  exports: Record<'png' | 'svg', string>;
}

const PNG_SCALE = 2;

function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
): HTMLElementTagNameMap[Name] {
  return Object.assign(document.createElement(name), properties);
}

document.head.append(create('style', { textContent: styles }));

// A swipe scrolls the page and never tells Vega that the pointer left.
const hideTooltip = (): void =>
  document.getElementById('vg-tooltip-element')?.classList.remove('visible');
for (const event of ['scroll', 'pointercancel', 'resize']) addEventListener(event, hideTooltip);

/** Vega shows a tooltip when the pointer moves, and a tap does not move it. */
document.addEventListener('click', (click) => {
  const { target } = click;
  hideTooltip();
  if (target instanceof SVGElement && target.closest('.chart-stage')) {
    target.dispatchEvent(new PointerEvent('pointermove', click));
  }
});

function render(into: HTMLElement, spec: TopLevelSpec, figure: HTMLElement): Promise<Result> {
  const config = { ...spec.config, font: getComputedStyle(figure).fontFamily };
  return embed(
    into,
    { ...spec, config },
    {
      mode: 'vega-lite',
      ast: true,
      renderer: 'svg',
      defaultStyle: false,
      tooltip: { theme: 'figure' },
      // Its menu leads to an outside editor, and its export links ignore the keyboard.
      actions: false,
    },
  );
}

/** The chart as a file, in the reader's theme. */
async function savedSvg({ chart, framing }: ExploreView, figure: HTMLElement): Promise<string> {
  // A file cannot read the page's variables, so it gets their values.
  const style = getComputedStyle(figure);
  const { palette, addTo } = stripes(
    paletteOf((token) => style.getPropertyValue(token)),
    'stripes',
  );
  const { view, finalize } = await render(create('div'), fileSpec(chart, framing, palette), figure);
  const svg = addTo(await view.toSVG());
  finalize();
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Vega's own PNG would lose the stripes. */
async function toPng(src: string): Promise<string> {
  const image = create('img', { src });
  await image.decode();
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = create('canvas', { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

function exportButtons(view: ExploreView, figure: HTMLElement): Node[] {
  return Object.entries(view.exports).map(([format, textContent]) => {
    const onclick = async (): Promise<void> => {
      const svg = await savedSvg(view, figure);
      const href = format === 'png' ? await toPng(svg) : svg;
      create('a', { href, download: `${view.id}.${format}` }).click();
    };
    return create('button', { type: 'button', className: 'tv-button', textContent, onclick });
  });
}

/** Draws the chart in `stage`, and again when its width changes. Rejects once `signal` aborts. */
export async function explore(
  figure: HTMLElement,
  stage: HTMLElement,
  url: string,
  signal: AbortSignal,
): Promise<void> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const view = (await response.json()) as ExploreView;
  const { palette, pattern } = stripes(PAGE_PALETTE, `explored-${view.id}`);
  const picture = create('div');
  let shown: Result | undefined;
  let width = 0;

  async function draw(): Promise<void> {
    if ([0, width].includes(figure.clientWidth)) return;
    width = figure.clientWidth;
    shown?.finalize();
    shown = await render(picture, pageSpec(view.chart, { width, palette }), figure);

    // Vega names its drawing in English, whatever the page's language.
    picture.role = 'img';
    picture.ariaRoleDescription = null;
    picture.ariaLabel = figure.querySelector('.chart-picture')?.ariaLabel ?? null;
    picture.querySelector('svg')?.setAttribute('aria-hidden', 'true');
  }

  await draw();
  signal.throwIfAborted();
  stage.replaceChildren(picture, ...exportButtons(view, figure));
  stage.insertAdjacentHTML(
    'beforeend',
    `<svg width="0" height="0" aria-hidden="true">${pattern}</svg>`,
  );
  // One drawing at a time.
  let queue = Promise.resolve();
  new ResizeObserver(() => {
    queue = queue.then(draw);
  }).observe(figure);
}
