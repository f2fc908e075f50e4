// The thread in which Vega draws.
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { parentPort, type MessagePort } from 'node:worker_threads';
import * as vega from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { textWidth } from './text.ts';

interface TextItem {
  fontSize: number;
  fontWeight?: number;
}

// Vega's hook for measuring text where there is no canvas. Its types leave it out.
const { textMetrics } = vega as unknown as {
  textMetrics: { width(item: TextItem, text: unknown): number };
};
textMetrics.width = ({ fontSize, fontWeight }, text) =>
  textWidth(String(text ?? ''), { size: fontSize, bold: fontWeight === 600 });

async function render(spec: TopLevelSpec): Promise<string> {
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: 'none' });
  const svg = await view.toSVG();
  view.finalize();
  return svg;
}

export type Render = typeof render;
expose(render, nodeEndpoint(parentPort as MessagePort));
