import { z } from 'zod';
import { datasetSchema } from '../../evidence/schema/dataset.ts';
import { flowSchema, guideSchema } from './flow.ts';
import { sourceSchema } from './source.ts';
import { namesSchema, unitsSchema } from '../../evidence/schema/vocabulary.ts';
import { groupsSchema, termSchema } from './vocabulary.ts';

const SCHEMAS = {
  dataset: datasetSchema,
  flow: flowSchema,
  groups: groupsSchema,
  guide: guideSchema,
  names: namesSchema,
  source: sourceSchema,
  term: termSchema,
  units: unitsSchema,
};

/** The JSON Schema of each kind of file, for editors, by file name. */
export function jsonSchemas(): [name: string, text: string][] {
  return Object.entries(SCHEMAS).map(([name, schema]) => [
    `${name}.json`,
    `${JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), null, 2)}\n`,
  ]);
}
