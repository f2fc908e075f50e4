// The result as a standard report: a download, or the workbench's next piece of work.
import type { Report } from '../../lab/report.ts';
import { handOver } from '../workbench/hand-over.ts';
import { h, onPress, part } from './dom.ts';
import type { Section } from './lab.ts';

export const takeAwaySection: Section = ({ root, session, setup, words, notify }) => {
  const download = onPress(part(root, 'download'), () => {
    const file = new Blob([JSON.stringify(session.result?.latest)], { type: 'application/json' });
    h('a', { href: URL.createObjectURL(file), download: 'mutation.json' }).click();
  });

  const workbench = onPress(part(root, 'workbench'), async () => {
    if (!session.result) return;
    const { first, latest } = session.result;
    const named = (key: string, report: Report) => ({
      name: words.t(key),
      text: JSON.stringify(report),
    });
    try {
      await handOver({
        before: named('run.first', first ?? latest),
        after: first && named('run.latest', latest),
      });
      location.assign(setup.urls.workbench);
    } catch {
      notify(words.t('no-hand-over'));
    }
  });

  return () => {
    download.hidden = workbench.hidden = !session.result;
  };
};
