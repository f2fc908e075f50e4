// The chosen bug: what changed, and what the tests did about it.
import type { Mutant } from '../../lab/program.ts';
import { testNames, type Report } from '../../lab/report.ts';
import { changeOf, fateOf, lineOf, summaryOf } from './bugs.ts';
import { h, onPress, part, put, whenChanged } from './dom.ts';
import type { Lab, Section } from './lab.ts';

const MOST_NAMES = 3;

export function isStarter({ setup, session }: Lab, { file, replacement }: Mutant): boolean {
  const { starter, files } = setup.sample;
  const isAsShipped = session.files[file] === files[file];
  return isAsShipped && file === starter.file && replacement === starter.replacement;
}

function diffOf({ words }: Lab, mutant: Mutant, source: string): HTMLElement {
  const { lead, removed, added, trail } = changeOf(mutant, source);
  const row = (label: string, changed: HTMLElement): HTMLElement[] => [
    h('dt', {}, words.t(label)),
    h('dd', {}, h('code', {}, lead, changed, trail)),
  ];
  return h(
    'dl',
    { class: `lab-diff ${fateOf(mutant)}` },
    ...row('bug.original', h('del', {}, removed.replace(/(?<=^(?:.*\n){3})[^]+(?=\n)/, '  …'))),
    ...row('bug.planted', h('ins', {}, added)),
  );
}

function fateLine({ words }: Lab, mutant: Mutant, report: Report): HTMLElement {
  const names = testNames(report, mutant.killedBy ?? mutant.coveredBy);
  const listed = names.slice(0, MOST_NAMES).map((name) => `“${name}”`);
  const isImportOnly = mutant.status === 'Survived' && names.length === 0;
  const reason = words.t(`bug.${isImportOnly ? 'static' : mutant.status}`, { count: names.length });
  const hasNames = mutant.status === 'Killed' || mutant.status === 'Survived';
  return h(
    'p',
    { 'data-part': 'fate' },
    h('strong', { class: fateOf(mutant) }, words.t(`bug.${fateOf(mutant)}`)),
    ` ${reason} `,
    hasNames && h('span', { translate: 'no' }, listed.join(', '), names.length > MOST_NAMES && '…'),
    mutant.status === 'RuntimeError' && h('code', {}, mutant.statusReason),
  );
}

function hint(lab: Lab): HTMLElement {
  const { session, words, root } = lab;
  const { testFile: file, test, minutes } = lab.setup.sample.starter;
  const button = h(
    'button',
    { type: 'button', class: 'tv-button tv-primary', 'data-part': 'add-test' },
    words.t('starter.add'),
  );
  onPress(button, () => {
    const text = session.files[file] ?? '';
    const edited = text.includes(test) ? text : `${text.trimEnd()}\n\n${test}`;
    session.edit({ [file]: edited });
    lab.show({ file, line: edited.slice(0, edited.indexOf(test)).split('\n').length + 1 });
    button.classList.remove('tv-primary');
    part(root, 'plant-below').focus();
  });
  return h('div', { class: 'lab-hint' }, h('p', {}, words.t('starter', { minutes })), button);
}

export const storySection: Section = (lab) => {
  const { root, session, words } = lab;
  const card = part(root, 'bug');
  const choice = part<HTMLSelectElement>(root, 'choice');
  const story = part(root, 'story');
  const chooseListed = (): void =>
    lab.choose(lab.mutants.find(({ id }) => id === choice.value) as Mutant);
  choice.addEventListener('change', chooseListed);
  for (const [name, by] of [
    ['previous', -1],
    ['next', 1],
  ] as const) {
    part(root, name).addEventListener('click', () => {
      choice.selectedIndex = (choice.selectedIndex + by + choice.length) % choice.length;
      chooseListed();
    });
  }

  function optionsOf(report: Report): HTMLElement[] {
    return (['escaped', 'unjudged', 'caught'] as const).flatMap((fate) => {
      const options = lab.mutants
        .filter((mutant) => fateOf(mutant) === fate)
        .map((mutant) => {
          const place = words.place({ file: mutant.file, line: lineOf(mutant) });
          const summary = summaryOf(mutant, report.files[mutant.file]?.source ?? '');
          return h('option', { value: mutant.id, translate: 'no' }, `${place}: ${summary}`);
        });
      const label = words.t(`legend.${fate}`, { count: options.length });
      return options.length > 0 ? [h('optgroup', { label }, ...options)] : [];
    });
  }

  return () => {
    const { chosen } = lab;
    const report = session.result?.latest;
    card.hidden = !chosen || !report;
    if (!chosen || !report) return;
    whenChanged(choice, [report], () => put(choice, ...optionsOf(report)));
    whenChanged(story, [chosen], () => {
      choice.value = chosen.id;
      put(
        story,
        diffOf(lab, chosen, report.files[chosen.file]?.source ?? ''),
        fateLine(lab, chosen, report),
        isStarter(lab, chosen) && fateOf(chosen) === 'escaped' && hint(lab),
      );
    });
  };
};
