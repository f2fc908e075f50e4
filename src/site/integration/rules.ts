import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from 'astro';
import { fileURLToPath } from 'node:url';
import { checkProject } from '../../check/check.ts';
import { formatProblems, formatSuccess } from '../../check/report.ts';
import { getProject } from '../project.ts';
import { brokenLinks } from './broken-links.ts';
import { onSave } from './on-save.ts';
import { stop } from './stop.ts';

/** Gives the report when a rule fails, and logs how much was checked when none does. */
function runRules(logger: AstroIntegrationLogger): string | undefined {
  const problems = checkProject(getProject());
  if (problems.length > 0) return formatProblems(problems);
  logger.info(formatSuccess(getProject()));
  return undefined;
}

/**
 * Fails a build on any broken rule, before Astro parses the content, and on any broken link in what
 * it wrote. The dev server reports on each save. It goes last: `site()` reads the project, and
 * Starlight writes the sitemap that pages link to.
 */
export function rules(): AstroIntegration {
  let config: AstroConfig;
  return {
    name: 'teste-verde:rules',
    hooks: {
      'astro:config:setup': async ({ command, logger, ...options }) => {
        config = options.config;
        const report = command === 'build' && runRules(logger);
        if (report) await stop(report);
      },
      'astro:server:setup': ({ server, logger }) => {
        const { hot } = server.environments.client;
        let report: string | undefined;
        const check = (): void => {
          report = runRules(logger);
          if (report) logger.error(`\n${report}`);
        };
        check();
        onSave(server, fileURLToPath(config.root), check);
        // A save reloads the page, which connects anew and gets the report as an overlay.
        hot.on('vite:client:connect', (_data, client) => {
          const err = { name: 'Rules', message: report ?? '', stack: '' };
          if (report) client.send({ type: 'error', err });
        });
      },
      'astro:build:done': async ({ dir }) => {
        const faults = brokenLinks(fileURLToPath(dir), config.base);
        if (faults.length > 0) await stop(['Broken links:', ...faults].join('\n'));
      },
    },
  };
}
