// Finds the browsers that the tests and the benchmark drive, and installs one that is missing.
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromSetting(name: string): string | undefined {
  const path = process.env[name];
  if (!path || existsSync(path)) return path || undefined;
  throw new Error(`${name} is "${path}", which does not exist. Correct it or unset it.`);
}

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // To stderr, so that a reporter's output stays clean.
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], env }).status === 0;
}

function fromDebian(name: string): string | undefined {
  if (process.getuid?.() !== 0 || !run('apt-get', 'update', '-qq')) return undefined;
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name, 'fonts-liberation');
  return onPath(name);
}

const ofPlaywright = (): string | undefined => [chromium.executablePath()].find(existsSync);

function fromPlaywright(): string | undefined {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, cli, 'install', '--no-shell', 'chromium');
  return ofPlaywright();
}

function missing(browser: string, debianPackage: string, setting: string): never {
  throw new Error(
    `No ${browser} was found, and none could be installed. Install one (on Debian, ` +
      `"sudo apt-get install ${debianPackage}"), or set ${setting} to its path.`,
  );
}

export function findChromium(): string {
  return (
    fromSetting('CHROMIUM_PATH') ??
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe') ??
    ofPlaywright() ??
    fromDebian('chromium') ??
    fromPlaywright() ??
    missing('Chromium', 'chromium', 'CHROMIUM_PATH')
  );
}

export function findFirefox(): string {
  return (
    fromSetting('FIREFOX_PATH') ??
    onPath('firefox-esr', 'firefox', 'firefox.exe') ??
    fromDebian('firefox-esr') ??
    missing('Firefox', 'firefox-esr', 'FIREFOX_PATH')
  );
}
