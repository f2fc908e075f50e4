import * as z from 'zod/mini';
import { bytesOf, type InputFile } from '../reports/input/file.ts';
import { objectsIn, type JsonObject } from '../reports/input/json.ts';
import { decode } from '../reports/input/text.ts';
import { ReportError } from '../reports/problem.ts';
import { WorkbenchError } from './error.ts';
import { judgeLayer } from './layers.ts';
import { checkVersion, HEADER, toPieces, type Pieces } from './saved.ts';
import { emptyLayer, LAYER_COUNTS, type Layer } from './work.ts';

/** What the blind review kit's `score` writes. It may hold other fields too. */
const LAYER_HEADER = { format: 'teste-verde-layer', version: 1 };

const count = z.int().check(z.nonnegative());
const layerSchema = z.object({
  name: z.string(),
  planted: count,
  excluded: count,
  caught: count,
  controls: count,
  falseAlarms: count,
});

export type Imported = { pieces: Pieces } | { layer: Layer };

/** Checks a layer file's JSON. */
export function toLayer(json: JsonObject, file: string): Layer {
  if (json.format !== LAYER_HEADER.format) throw new WorkbenchError('not-saved-work', { file });
  checkVersion(json, LAYER_HEADER.version, file);
  const { data, error } = layerSchema.safeParse(json);
  if (!data)
    throw new WorkbenchError('bad-layer', { file, where: String(error.issues[0]?.path[0]) });
  const layer = { ...emptyLayer(), name: data.name };
  for (const field of LAYER_COUNTS) layer[field] = String(data[field]);
  const { mistake } = judgeLayer(layer);
  if (mistake) throw new WorkbenchError('impossible-layer', { file, where: mistake.field });
  return layer;
}

async function jsonOf(file: InputFile): Promise<JsonObject> {
  const [json = {}] = objectsIn({ name: file.name, text: decode(await bytesOf(file)) });
  return json;
}

/** Saved work, or a layer. */
export async function readImport(file: InputFile): Promise<Imported> {
  const json = await jsonOf(file).catch((error: ReportError) => {
    // Those messages go on to list the formats of reports, which would mislead here.
    if (!['truncated', 'bad-json', 'too-deep'].includes(error.code)) throw error;
    throw new WorkbenchError('broken-saved-work', { file: file.name });
  });
  return json.format === HEADER.format
    ? { pieces: toPieces(json, file.name) }
    : { layer: toLayer(json, file.name) };
}

/** A layer that was given as a run. For anything else it throws, with a better error if it can. */
export async function layerInstead(error: unknown, [file]: InputFile[]): Promise<Layer> {
  if (!file || !(error instanceof ReportError) || error.code !== 'unknown-format') throw error;
  const json = await jsonOf(file).catch((): JsonObject => ({}));
  if (json.format === LAYER_HEADER.format) return toLayer(json, file.name);
  throw json.format === HEADER.format ? new WorkbenchError('is-saved-work', error.params) : error;
}
