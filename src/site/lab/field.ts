// A square for each planted bug. It is the progress bar first, and then the picture of the result.
import type { Mutant } from '../../lab/program.ts';
import { baseName } from '../../lab/project.ts';
import { fateOf, lineOf, type Fate } from './bugs.ts';
import { h, part, put, setText, whenChanged } from './dom.ts';
import type { Section } from './lab.ts';

const MANY = 300;

export const fieldSection: Section = (lab) => {
  const { session, words } = lab;
  const field = part(lab.root, 'field');
  const squares = new Map<string, HTMLElement>();
  // For a pointer only: the list under the code offers the same bugs to the keyboard.
  const groups = h('div', { class: 'lab-groups', 'aria-hidden': 'true' });
  const legend = h('p', { class: 'lab-legend' });
  const progress = h('progress', { class: 'sr-only', 'aria-label': words.t('planting') });
  put(field, groups, legend, progress);

  function squareOf(mutant: Mutant): HTMLElement {
    const square = h('i', { title: words.place({ file: mutant.file, line: lineOf(mutant) }) });
    square.addEventListener('click', () => lab.mutants.includes(mutant) && lab.choose(mutant));
    squares.set(mutant.id, square);
    return square;
  }

  function layOut(mutants: Mutant[]): void {
    squares.clear();
    groups.classList.toggle('dense', mutants.length > MANY);
    const byFile = [...Map.groupBy(mutants, ({ file }) => file)];
    put(
      groups,
      ...byFile.map(([file, own]) =>
        h(
          'div',
          { style: `--count: ${own.length}` },
          byFile.length > 1 && h('span', { translate: 'no' }, baseName(file)),
          h('div', { class: 'lab-squares' }, ...own.map(squareOf)),
        ),
      ),
    );
  }

  function drawLegend(mutants: Mutant[]): void {
    const count = (fate: Fate): number => mutants.filter((one) => fateOf(one) === fate).length;
    const done = mutants.length - count('pending');
    Object.assign(progress, {
      hidden: !session.activity?.mutants,
      max: mutants.length || 1,
      value: done,
    });
    if (session.activity?.mutants) {
      return setText(legend, words.t('progress', { done, total: mutants.length }));
    }
    // Beside the escapes, the number caught would be a score.
    const isShown = (fate: Fate): boolean => fate !== 'caught' || !!session.result?.score;
    const fates = (['escaped', 'caught', 'unjudged'] as const).filter(isShown).filter(count);
    put(
      legend,
      ...fates.map((fate) =>
        h('span', {}, h('i', { class: fate }), words.t(`legend.${fate}`, { count: count(fate) })),
      ),
    );
  }

  return () => {
    const running = session.activity?.mutants;
    const mutants = running ? [...running.values()] : session.result ? lab.mutants : [];
    // While the next run starts, the last squares keep their room.
    const isStarting = session.activity?.kind === 'planting' && !running;
    if (isStarting) return squares.forEach((square) => (square.className = 'pending'));
    field.hidden = mutants.length === 0;
    whenChanged(groups, [running ?? lab.mutants, field.hidden], () => layOut(mutants));
    for (const mutant of mutants) {
      const square = squares.get(mutant.id) as HTMLElement;
      square.className = fateOf(mutant);
      square.classList.toggle('chosen', mutant === lab.chosen);
      square.classList.toggle('newly', !!session.result?.change?.newlyCaught.includes(mutant.id));
    }
    drawLegend(mutants);
  };
};
