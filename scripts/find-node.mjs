// Finds a Node new enough for Astro. Runs on Node 20, so it has no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const MINIMUM = '22.23.4';
const INSTALLERS = ['micromamba', 'mamba', 'conda'];

/** Where tools that the project installs for itself are kept. */
export const CACHE =
  process.env.TESTE_VERDE_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'teste-verde');

/** @param {string} version */
function isNewEnough(version) {
  return version.localeCompare(MINIMUM, undefined, { numeric: true }) >= 0;
}

/**
 * Installs a conda-forge package once, with whichever installer is on PATH.
 * @param {string} spec For example `nodejs=24`.
 * @returns {string | undefined} Its folder, or nothing when no installer exists.
 */
export function installFromCondaForge(spec) {
  const prefix = join(CACHE, spec.replace('=', '-'));
  // Written last, so that an interrupted install is done again.
  const marker = join(prefix, '.complete');
  if (existsSync(marker)) return prefix;

  const installer = INSTALLERS.find((name) => spawnSync(name, ['--version']).status === 0);
  if (!installer) return undefined;

  console.error(`Installing ${spec} from conda-forge into ${prefix} (once).`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(dirname(prefix), { recursive: true });
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
  if (spawnSync(installer, [...args, spec], { stdio: ['ignore', 2, 2] }).status !== 0) {
    throw new Error(`${installer} could not install ${spec}. Fix the error above and try again.`);
  }
  writeFileSync(marker, '');
  return prefix;
}

/**
 * @param {string} [running] The version of the Node in use.
 * @returns {string} The path of a Node executable.
 */
export function findNode(running = process.versions.node) {
  if (isNewEnough(running)) return process.execPath;
  const prefix = installFromCondaForge('nodejs=24');
  if (!prefix) {
    throw new Error(
      `Building the site needs Node ${MINIMUM} or later, and this is Node ${running}.\n` +
        'Install Node 24 (https://nodejs.org), or put micromamba, mamba or conda on PATH ' +
        'and this command will fetch it.',
    );
  }
  return process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
}
