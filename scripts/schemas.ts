// Writes data/schemas/ from the zod schemas.
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../src/project/schema/json-schemas.ts';

mkdirSync('data/schemas', { recursive: true });
for (const [name, text] of jsonSchemas()) writeFileSync(`data/schemas/${name}`, text);
