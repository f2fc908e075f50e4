// Under each editor: what is wrong in its files. Under the tests, also how many pass.
import type { Problem } from '../../lab/problem.ts';
import { isTestFile } from '../../lab/project.ts';
import { h, onPress, part, put, setText, whenChanged } from './dom.ts';
import type { Lab, Section } from './lab.ts';

const MOST_SHOWN = 3;
const MOST_DETAIL = 1_000;

function itemOf({ words, show }: Lab, problem: Problem): HTMLElement {
  const { place, detail } = problem;
  const link = place && h('button', { type: 'button' }, words.place(place));
  return h(
    'div',
    { class: 'lab-problem', 'data-code': problem.code },
    h(
      'p',
      {},
      link && onPress(link, () => show(place, { focus: true })),
      ' ',
      words.problem(problem),
    ),
    detail && h('pre', { translate: 'no' }, detail.slice(0, MOST_DETAIL)),
  );
}

function suiteLine({
  session: { tests, problems, activity },
  words: { t },
}: Lab): [state: string, text: string] {
  const failed = problems.filter(({ code }) => code === 'test-failed').length;
  if (failed > 0) return ['red', t('suite.red', { count: failed })];
  if (!tests) return ['unknown', t(activity ? 'suite.running' : 'suite.unknown')];
  const count = tests.filter(({ state }) => state === 'pass').length;
  const skipped =
    tests.length > count ? ` ${t('suite.skipped', { count: tests.length - count })}` : '';
  return ['green', t('suite.green', { count }) + skipped];
}

export const problemsSection: Section = (lab) => () => {
  const { root, session } = lab;
  for (const side of ['code', 'tests']) {
    const list = part(part(root, side), 'problems');
    whenChanged(list, [session.problems], () => {
      const own = session.problems.filter(
        ({ place }) => (!place || isTestFile(place.file)) === (side === 'tests'),
      );
      put(list, ...own.slice(0, MOST_SHOWN).map((problem) => itemOf(lab, problem)));
    });
  }
  const [state, text] = suiteLine(lab);
  part(root, 'suite').dataset.suite = state;
  setText(part(root, 'suite'), text);
};
