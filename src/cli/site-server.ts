import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { CliError, codeOf } from './error.ts';

interface Build {
  /** The path that the site was built for, with a slash at each end. */
  base: string;
  notFound: Buffer;
}

async function readBuild(folder: string): Promise<Build> {
  try {
    const { base } = JSON.parse(await readFile(join(folder, 'build.json'), 'utf8'));
    return { base, notFound: await readFile(join(folder, '404.html')) };
  } catch {
    throw new CliError('no-build', { folder });
  }
}

function listenerFor(folder: string, { base, notFound }: Build): RequestListener {
  // With `dev`, each file is looked up on request, so a new build needs no restart.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    // Unlike a page, plain text cannot name its own encoding.
    setHeaders(response, path) {
      const type = /\.md$/.test(path) ? 'markdown' : /\.txt$/.test(path) && 'plain';
      if (type) response.setHeader('Content-Type', `text/${type};charset=utf-8`);
    },
  });
  return (request, response) => {
    const url = request.url ?? '/';
    const path = url.split('?')[0];
    const miss = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(notFound);
    };
    if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      files(request, response, miss);
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      miss();
    }
  };
}

/** Serves a built site to this machine alone. Port 0 takes any free port. */
export async function serveSite(
  folder: string,
  port: number,
): Promise<{ server: Server; url: string }> {
  const build = await readBuild(folder);
  // Slow to load, and the other commands have no use for it.
  const { createServer } = await import('node:http');
  const server = createServer(listenerFor(folder, build)).listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    const params = { port: String(port), reason: codeOf(error) ?? '', any: '0' };
    throw new CliError(params.reason === 'EADDRINUSE' ? 'port-in-use' : 'port-refused', params);
  }
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}${build.base}` };
}
