import type { APIRoute, GetStaticPaths } from 'astro';
import { labScripts } from '../../lab/scripts.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  [...(await labScripts()).files].map(([name, text]) => ({ params: { name }, props: { text } }));

export const GET: APIRoute<{ text: string }> = ({ props }) =>
  new Response(props.text, { headers: { 'content-type': 'text/javascript; charset=utf-8' } });
