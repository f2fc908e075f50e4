// Under the squares: what moved since the first run, and what src/reports doubts.
import { lineOf, summaryOf } from './bugs.ts';
import { h, onPress, part, put, whenChanged } from './dom.ts';
import type { Section } from './lab.ts';

export const remarksSection: Section = (lab) => {
  const { root, session, words } = lab;
  const remarks = part(root, 'remarks');

  function moves(name: 'newlyCaught' | 'newlyEscaped'): HTMLElement | false {
    const { change, latest } = session.result ?? {};
    const moved = lab.mutants.filter(({ id }) => change?.[name].includes(id));
    const items = moved.map((mutant) => {
      const button = h(
        'button',
        { type: 'button' },
        words.place({ file: mutant.file, line: lineOf(mutant) }),
        ' ',
        h('code', {}, summaryOf(mutant, latest?.files[mutant.file]?.source ?? '')),
      );
      return h(
        'li',
        {},
        onPress(button, () => {
          lab.choose(mutant);
          part(root, 'choice').focus();
        }),
      );
    });
    const summary = h('summary', {}, `${words.shared(name)}: ${moved.length}`);
    return moved.length > 0 && h('details', { 'data-part': name }, summary, h('ul', {}, ...items));
  }

  return () =>
    whenChanged(remarks, [session.result], () => {
      const warnings = (session.result?.warnings ?? []).map((warning) =>
        h('p', { class: 'lab-notice' }, words.warning(warning)),
      );
      put(remarks, moves('newlyCaught'), moves('newlyEscaped'), ...warnings);
    });
};
