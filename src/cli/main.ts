#!/usr/bin/env node
import { start } from './process.ts';
import { REPORT_COMMANDS } from './run.ts';
import { serveCommand } from './serve.ts';

await start([...REPORT_COMMANDS, serveCommand]);
