import { escapesIn } from '../../reports/counts.ts';
import { lineList } from '../../reports/edits.ts';
import type { Found } from '../../reports/pair.ts';
import { printable } from '../../reports/phrases.ts';
import type { ListName } from '../../workbench/judgement.ts';
import type { Phrasebook } from '../../workbench/phrasebook.ts';
import type { JudgementView } from '../../workbench/view.ts';
import type { Bench, Section } from './bench.ts';
import { h, part, put } from './dom.ts';
import { foldedList } from './folded-list.ts';
import { disclosure } from './pager.ts';
import { mutantView, warningList } from './pieces.ts';

function foundView({ path, before, after }: Found, phrasebook: Phrasebook): HTMLLIElement {
  const { t } = phrasebook;
  const to = t(`outcome-${after.outcome}`);
  const state = before ? t('moved', { from: t(`outcome-${before.outcome}`), to }) : to;
  const mutant = { ...after, line: after.line ?? before?.line, diff: after.diff ?? before?.diff };
  return h('li', { class: 'wb-mutant' }, ...mutantView(path, mutant, state, phrasebook));
}

function listView({ phrasebook, ask }: Bench, name: ListName, count: number): HTMLElement {
  const label = [h('span', {}, phrasebook.t(name)), h('strong', {}, phrasebook.number(count))];
  const list = () =>
    foldedList(
      phrasebook,
      (start, stringOnly) => ask('listed', name, start, stringOnly),
      (found) => foundView(found, phrasebook),
    );
  return h('li', { 'data-move': name }, count > 0 ? disclosure(label, list) : h('p', {}, ...label));
}

function linesView({ changedLines }: JudgementView, phrasebook: Phrasebook): HTMLElement {
  const { t } = phrasebook;
  const items = (changedLines?.without ?? []).map(({ path, lines }) =>
    h('li', { class: 'wb-place', translate: 'no' }, printable(`${path}:${lineList(lines)}`)),
  );
  return h(
    'div',
    { class: 'wb-lines', 'data-part': 'changed-lines' },
    h('p', {}, h('strong', {}, phrasebook.changedLines(changedLines))),
    items.length > 0 && h('p', {}, t('lines-without')),
    items.length > 0 && h('ul', {}, ...items),
    h('p', {}, t('changed-unseen')),
  );
}

function verdictView({ analysis, phrasebook }: Bench, judgement: JudgementView): HTMLElement {
  const { t, problem } = phrasebook;
  const { verdict, headline, codeChanged, warnings } = judgement;
  const escapes = Object.fromEntries(
    analysis.runs.map(({ side, total }) => [side, escapesIn(total)]),
  );
  return h(
    'div',
    { class: 'wb-verdict', 'data-verdict': verdict },
    h('p', { class: 'wb-verdict-line' }, t(headline)),
    codeChanged && linesView(judgement, phrasebook),
    codeChanged && h('p', {}, t('changed-explained')),
    !codeChanged && verdict !== 'not-comparable' && h('p', {}, t('verdict-escapes', escapes)),
    warningList(warnings.map(problem)),
  );
}

export const comparisonSection: Section = (bench) => {
  const { root, phrasebook } = bench;
  function drawAnalysis(): void {
    const { judgement } = bench.analysis;
    const lists = judgement?.lists ?? [];
    part(root, 'comparison-hint').hidden = judgement !== undefined;
    put(part(root, 'verdict'), judgement && verdictView(bench, judgement));
    put(part(root, 'moves'), ...lists.map(([name, count]) => listView(bench, name, count)));
    const link = judgement && h('a', { href: '#verdict' }, phrasebook.t(judgement.headline));
    const caution = Boolean(judgement?.warnings.length) && ` ${phrasebook.t('has-warnings')}`;
    const lines = judgement?.codeChanged && ` ${phrasebook.changedLines(judgement.changedLines)}`;
    put(part(root, 'verdict-link'), link, lines, caution);
  }
  return { drawAnalysis };
};
