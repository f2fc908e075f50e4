import { fileURLToPath } from 'node:url';
import { EXIT, type Command } from './command.ts';
import { CliError } from './error.ts';
import { serveSite } from './site-server.ts';

const DEFAULT_PORT = '4321';
const LAST_PORT = 65_535;
// The bundle, lib/cli/main.js, lies as deep in the package as this file.
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

export const serveCommand: Command = {
  name: 'serve',
  operands: [],
  flags: ['port'],
  helpParams: { port: DEFAULT_PORT, any: '0' },
  async run(_operands, { port = DEFAULT_PORT }, { t }) {
    if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
      throw new CliError('bad-port', { port, first: '0', last: String(LAST_PORT) });
    }
    const { url } = await serveSite(SITE, Number(port));
    return { exit: EXIT.ok, stdout: `${t('serving', { url })}\n` };
  },
};
