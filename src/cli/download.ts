#!/usr/bin/env node
// The entry of /downloads/teste-verde.mjs, which has no site to serve.
import { start } from './process.ts';
import { REPORT_COMMANDS } from './run.ts';

await start(REPORT_COMMANDS);
