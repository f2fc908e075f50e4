import { strToU8, zipSync } from 'fflate';
import { writeSaved } from '../saved.ts';
import { toAcceptFile } from './accept.ts';
import { toCsv } from './csv.ts';
import { toMarkdown } from './markdown.ts';
import type { Material } from './material.ts';
import { starterFiles } from './starter.ts';

export type ExportKind = 'json' | 'markdown' | 'csv' | 'accept' | 'dataset';

export interface ExportFile {
  name: string;
  blob: Blob;
}

function fileOf(name: string, type: string, content: BlobPart): ExportFile {
  return { name: `teste-verde-${name}`, blob: new Blob([content], { type }) };
}

function zipOf(files: Record<string, string>): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  return zipSync(Object.fromEntries(entries));
}

export const EXPORTS: Record<ExportKind, (material: Material) => ExportFile> = {
  json: ({ work }) => fileOf('workbench.json', 'application/json', writeSaved(work)),
  markdown: (material) => fileOf('report.md', 'text/markdown', toMarkdown(material)),
  csv: (material) => fileOf('escapes.csv', 'text/csv', toCsv(material)),
  accept: (material) => fileOf('accept.json', 'application/json', toAcceptFile(material)),
  dataset: (material) => fileOf('dataset.zip', 'application/zip', zipOf(starterFiles(material))),
};
