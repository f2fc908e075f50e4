import type { APIRoute, GetStaticPaths } from 'astro';
import { cliDownload } from '../../cli-download.ts';
import { getPractices } from '../../guide/current.ts';
import { zipOf, type Practice } from '../../guide/practice.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.values(getPractices()).map((practice) => ({
    params: { archive: practice.archive },
    props: { practice },
  }));

export const GET: APIRoute<{ practice: Practice }> = ({ props }) =>
  new Response(zipOf(props.practice, cliDownload()), {
    headers: { 'Content-Type': 'application/zip' },
  });
