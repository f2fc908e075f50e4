import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { CliError } from '../../src/cli/error.ts';
import { messagesIn } from '../../src/cli/messages.ts';
import { serveSite } from '../../src/cli/site-server.ts';
import { folderOf } from './samples.ts';

const { problem } = await messagesIn('en');

async function start(base: string) {
  const folder = folderOf({
    'outside.txt': 'private',
    'dist/build.json': JSON.stringify({ base }),
    'dist/404.html': 'lost',
    'dist/index.html': 'root',
    'dist/pt/guia/index.html': 'guia',
    'dist/pt/guia.md': 'ação',
    'dist/search.js': 'export {};',
  });
  const site = join(folder, 'dist');
  const { server, url } = await serveSite(site, 0);
  onTestFinished(() => void server.close());
  const get = async (path: string) => {
    const response = await fetch(new URL(url).origin + path);
    return [response.status, await response.text()];
  };
  return { site, url, get, address: server.address() as AddressInfo };
}

test.each(['/', '/a/b/'])('serves pages, scripts and the 404 page under %s', async (base) => {
  const { url, get, address } = await start(base);
  expect(address.address).toBe('127.0.0.1');
  expect(url).toBe(`http://localhost:${address.port}${base}`);
  expect(await get(`${base}pt/guia/?q=1`)).toEqual([200, 'guia']);
  expect(await get('/')).toEqual([200, 'root']);
  expect((await fetch(`${url}search.js`)).headers.get('content-type')).toContain('javascript');
  expect((await fetch(`${url}pt/guia.md`)).headers.get('content-type')).toBe(
    'text/markdown;charset=utf-8',
  );
  for (const path of ['nothing/', '..%2Foutside.txt', '%E0%A4%A', '%00']) {
    expect(await get(base + path), path).toEqual([404, 'lost']);
  }
});

test('under a base path, nothing is served outside it', async () => {
  const { get } = await start('/a/b/');
  expect(await get('/a/b')).toEqual([200, 'root']);
  expect(await get('/pt/guia/')).toEqual([404, 'lost']);
});

test('a busy port names the way out', async () => {
  const { site, address } = await start('/');
  await expect(serveSite(site, address.port)).rejects.toSatisfy((error: CliError) =>
    problem(error).startsWith(`Port ${address.port} is in use. Choose another with --port`),
  );
});

test('a missing build says how to make one', async () => {
  await expect(serveSite(folderOf({}), 0)).rejects.toSatisfy((error: CliError) =>
    /no built site.*npm run build/.test(problem(error)),
  );
});
