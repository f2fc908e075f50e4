import { expect, test } from 'vitest';
import { flowSchema } from '../../../src/project/schema/flow.ts';
import { rowsOf } from '../../../src/site/flow/diagram.ts';
import { levelsOf, marksOf } from '../../../src/site/flow/highlight.ts';

const text = { en: 'Text', pt: 'Texto' };
const step = (id: string, actors: string[], evidence = 'used') => ({
  id,
  title: text,
  what: text,
  headline: text,
  actors,
  evidence,
  notes: [],
});
const flowWith = (more = {}) =>
  flowSchema.parse({
    actors: { cook: text, oven: text, guest: text },
    steps: [
      step('mix', ['cook']),
      step('bake', ['oven', 'cook'], 'measured'),
      step('taste', ['cook']),
      step('serve', ['guest']),
    ],
    ...more,
  });

test("a step stands in its first actor's lane, joined to the step before", () => {
  const rows = rowsOf(flowWith());
  expect(rows.map(({ lane }) => lane)).toEqual([0, 1, 0, 2]);
  expect(rows.map(({ fromLane }) => fromLane)).toEqual([undefined, 0, 1, 0]);
  expect(rows[1]!.partners).toEqual([{ actor: 'cook', lane: 0 }]);
});

test.each([
  ['taste', 'mix', ['top>', 'through', 'bottom', '']],
  ['bake', 'taste', ['', 'top', 'bottom>', '']],
  ['bake', 'bake', ['', 'whole>', '', '']],
])('a loop from %s to %s runs beside the steps between them', (from, to, parts) => {
  const rows = rowsOf(flowWith({ loops: [{ from, to, label: text }] }));
  const drawn = rows.map(({ pieces }) => pieces.map((one) => one.part + (one.arrives ? '>' : '')));
  expect(drawn.map(String)).toEqual(parts);
  expect(rows.filter(({ returns }) => returns.length).map((row) => row.step.id)).toEqual([from]);
});

test('an exit leads to the lane of whoever is asked, who then counts as an actor', () => {
  const flow = flowWith({ exits: [{ step: 'bake', when: text, actor: 'guest' }] });
  expect(rowsOf(flow).map(({ exits }) => exits.map(({ lane }) => lane))).toEqual([[], [2], [], []]);
  expect(marksOf(flow.steps[1]!, flow)).toContain('actor-guest');
  expect(marksOf(flow.steps[0]!, flow)).toEqual(['level-used', 'actor-cook']);
});

test('the legend lists only the levels in use, strongest first', () => {
  expect(levelsOf(flowWith())).toEqual(['measured', 'used']);
});

test('an unknown step is an error, not a line to nowhere', () => {
  expect(() => rowsOf(flowWith({ loops: [{ from: 'taste', to: 'stir', label: text }] }))).toThrow(
    'data/flow.json has no step "stir". Use one of: mix, bake, taste, serve.',
  );
});
