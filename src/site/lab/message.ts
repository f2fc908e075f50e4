// The steps, and the two sentences that say where the reader stands and what to do next.
import { part, setText } from './dom.ts';
import type { Lab, Section } from './lab.ts';

const STEP = { green: 0, plant: 1, read: 2, write: 3, verdict: 4 };

interface Message {
  step: number;
  state: string;
  headline: string;
  advice: string;
}

function messageOf({ session, words }: Lab): Message {
  const { t } = words;
  const { project, activity, result, problems, tests } = session;
  const say = (step: number, state: string, headline: string, advice: string): Message => ({
    step,
    state,
    headline,
    advice,
  });
  if (activity?.kind === 'planting') {
    return say(STEP.plant, 'planting', t('planting'), t('planting.advice'));
  }
  const [problem] = problems;
  if (problem) {
    const where = problem.place ? `${words.place(problem.place)}: ` : '';
    return say(STEP.green, 'problem', t('no-score'), where + words.problem(problem));
  }
  if (!result) {
    const advice = t(session.wasStopped ? 'stopped' : `start.${project}`);
    if (!tests)
      return say(STEP.green, 'ready', t(project === 'own' ? 'start-own' : 'start'), advice);
    const count = tests.filter(({ state }) => state === 'pass').length;
    return say(STEP.plant, 'ready', t('start.green', { count }), advice);
  }
  const { score, change } = result;
  if (!score)
    return say(
      STEP.plant,
      'unmeasured',
      t('unmeasured'),
      t(session.isStale ? 'stale' : 'unmeasured.advice'),
    );
  const counts = { count: score.escapes, total: score.total };
  const isCompared = change && change.verdict !== 'not-comparable';
  const headline = isCompared
    ? t('compared', { count: change.from, to: score.escapes })
    : t(score.escapes ? 'escaped' : 'none-escaped', counts);
  if (session.isStale) return say(STEP.write, 'stale', headline, t('stale'));
  if (session.wasStopped) return say(STEP.read, 'stale', headline, t('stopped.earlier'));
  if (change)
    return say(STEP.verdict, 'compared', headline, words.shared(`verdict-${change.verdict}`));
  return say(
    STEP.read,
    'measured',
    headline,
    t(score.escapes ? 'escaped.advice' : 'none-escaped.advice'),
  );
}

export const messageSection: Section = (lab) => () => {
  const { root } = lab;
  const { step, state, headline, advice } = messageOf(lab);
  root.dataset.state = state;
  setText(part(root, 'headline'), headline);
  setText(part(root, 'advice'), advice);
  [...part(root, 'steps').children].forEach((item, at) => {
    item.ariaCurrent = at === step ? 'step' : null;
  });
};
