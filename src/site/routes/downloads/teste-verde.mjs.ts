import type { APIRoute } from 'astro';
import { cliDownload } from '../../cli-download.ts';

export const GET: APIRoute = () =>
  new Response(cliDownload(), { headers: { 'content-type': 'text/javascript; charset=utf-8' } });
