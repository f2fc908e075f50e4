// Escapes and problems, drawn on the editor's lines.
import { RangeSet, StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';
import type { Mutant } from '../../lab/program.ts';
import { h } from './dom.ts';
import { fateOf } from './bugs.ts';

export interface Marks {
  /** How many escapes start on each line. */
  escapes: Map<number, number>;
  problemLines: number[];
  chosen?: Mutant;
}

class Badge extends GutterMarker {
  readonly text: string;
  readonly kind: string;

  constructor(text: string, kind: string) {
    super();
    this.text = text;
    this.kind = kind;
  }

  override eq({ text }: Badge): boolean {
    return text === this.text;
  }

  override toDOM(): Node {
    return h('span', { class: `lab-badge ${this.kind}` }, this.text);
  }
}

export function offsetOf(
  doc: Text,
  { line, column = 1 }: { line: number; column?: number },
): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + column - 1, to);
}

function draw(doc: Text, { escapes, problemLines, chosen }: Marks) {
  const lines = [
    ...[...escapes].map(([line, count]) => ({ line, text: String(count), kind: 'escaped' })),
    ...[...new Set(problemLines)].map((line) => ({ line, text: '!', kind: 'problem' })),
  ].map((mark) => ({ ...mark, at: offsetOf(doc, mark) }));
  const decorations = lines.map(({ at, kind }) =>
    Decoration.line({ class: `lab-line ${kind}` }).range(at),
  );
  if (chosen) {
    const [from, to] = [offsetOf(doc, chosen.location.start), offsetOf(doc, chosen.location.end)];
    const mark = Decoration.mark({ class: `lab-chosen ${fateOf(chosen)}` });
    if (from < to) decorations.push(mark.range(from, to));
  }
  const badges = lines.map(({ at, text, kind }) => new Badge(text, kind).range(at));
  return { decorations: Decoration.set(decorations, true), badges: RangeSet.of(badges, true) };
}

export const setMarks = StateEffect.define<Marks>();

const drawn = StateField.define<ReturnType<typeof draw>>({
  create: () => ({ decorations: Decoration.none, badges: RangeSet.empty }),
  update({ decorations, badges }, { effects, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value as Marks | undefined;
    if (marks) return draw(newDoc, marks);
    return { decorations: decorations.map(changes), badges: badges.map(changes) };
  },
  provide: (field) => EditorView.decorations.from(field, ({ decorations }) => decorations),
});

/** `onLine` gets the line that was clicked, in the gutter or in the code. */
export function marks(onLine: (line: number) => void): Extension {
  const report = (view: EditorView, at: number): boolean => {
    onLine(view.state.doc.lineAt(at).number);
    return false;
  };
  return [
    drawn,
    gutter({
      class: 'lab-gutter',
      markers: (view) => view.state.field(drawn).badges,
      domEventHandlers: { click: (view, { from }) => report(view, from) },
    }),
    EditorView.domEventHandlers({
      click: (_, view) => report(view, view.state.selection.main.head),
    }),
  ];
}
