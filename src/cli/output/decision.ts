// What stands beside a verdict: how much of a change was measured, and what was accepted.
import type { AcceptEntry } from '../../reports/accept.ts';
import { ACCEPTABLE_WARNINGS } from '../../reports/accept.ts';
import { lineList, type ChangedLines } from '../../reports/edits.ts';
import type { Decision } from '../../reports/gate.ts';
import { namesIn } from '../../reports/problem.ts';
import type { ProjectCheckout } from '../checkout/checkout.ts';
import type { CliMessages } from '../messages.ts';
import type { Block } from './blocks.ts';

export function changeBlocks(
  lines: ChangedLines | undefined,
  checkout: ProjectCheckout | undefined,
  { t }: CliMessages,
): Block[] {
  const { foreign = [] } = checkout ?? {};
  const blocks: Block[] =
    foreign.length > 0 ? [{ text: t('other-languages', { files: namesIn(foreign) }) }] : [];
  if (!lines) return [{ text: t('lines-unknown') }, ...blocks];
  if (lines.total === 0) return blocks;
  const items = lines.without.map(({ path, lines }) => `${path}:${lineList(lines)}`);
  return [
    { text: t('lines-with-mutant', { count: lines.withMutant, total: lines.total }) },
    { title: t('lines-without'), items },
    ...blocks,
  ];
}

/** One run cannot show what a deleted test used to catch. */
export function unseenTests(checkout: ProjectCheckout | undefined, { t }: CliMessages): Block[] {
  const { cutTests = [] } = checkout ?? {};
  return cutTests.length > 0 ? [{ text: t('tests-cut', { files: namesIn(cutTests) }) }] : [];
}

export function acceptanceBlocks(
  { acceptedEscapes, acceptedDoubts, doubts }: Decision,
  { t }: CliMessages,
): Block[] {
  const blocks: Block[] = [];
  if (acceptedEscapes.length + acceptedDoubts.length > 0) {
    blocks.push({
      text: t('accepted-counts', {
        escapes: acceptedEscapes.length,
        unmeasured: acceptedDoubts.length,
      }),
    });
  }
  const doubt = doubts.find(({ place, code }) => place ?? ACCEPTABLE_WARNINGS.includes(code));
  if (!doubt) return blocks;
  const { place, code } = doubt;
  const entry: AcceptEntry = {
    ...(place ? { path: place.path, function: place.function } : { warning: code }),
    reason: '…',
  };
  return [
    ...blocks,
    { title: t('how-to-accept'), items: [JSON.stringify({ version: 1, accept: [entry] })] },
  ];
}
