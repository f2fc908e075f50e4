import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { baseName, LIMITS } from '../../lab/project.ts';
import { h, put } from './dom.ts';
import { marks, offsetOf, setMarks, type Marks } from './marks.ts';

export interface Tab {
  path: string;
  text: string;
  escapes: number;
  /** The spec: to read, not to edit. */
  isProse?: boolean;
}

export interface PaneOptions {
  placeholder: string;
  escapesLabel(count: number): string;
  onEdit(path: string, text: string): void;
  onTooLarge(): void;
  onLine(path: string, line: number): void;
  onOpen(): void;
}

/** One editor with a tab for each file. Tab leaves it, as it does any other field. */
export class Pane {
  path = '';
  readonly #view = new EditorView();
  readonly #tabs = h('div', { class: 'lab-tabs' });
  /** Each keeps its file's caret and history while another shows. */
  readonly #states = new Map<string, EditorState>();
  readonly #options: PaneOptions;
  #shown = '';
  #isDrawing = false;

  constructor(parent: HTMLElement, options: PaneOptions) {
    this.#options = options;
    put(parent, this.#tabs, this.#view.dom);
  }

  draw(tabs: Tab[], marksOf: (path: string) => Marks): void {
    const tab = tabs.find(({ path }) => path === this.path) ?? (tabs[0] as Tab);
    this.path = tab.path;
    this.#drawTabs(tabs);
    const view = this.#view;
    if (this.#shown !== tab.path) {
      this.#states.set(this.#shown, view.state);
      view.setState(this.#states.get(tab.path) ?? this.#stateOf(tab));
      view.scrollDOM.scrollTop = 0;
      this.#shown = tab.path;
    }
    const { doc } = view.state;
    const changes = String(doc) === tab.text ? [] : { from: 0, to: doc.length, insert: tab.text };
    this.#isDrawing = true;
    view.dispatch({ changes, effects: setMarks.of(marksOf(tab.path)), filter: false });
    this.#isDrawing = false;
  }

  /** Scrolls the editor to a line, and leaves the page where it is. */
  reveal(line: number): void {
    const view = this.#view;
    view.requestMeasure({
      read: () => view.lineBlockAt(offsetOf(view.state.doc, { line })),
      write({ top, bottom }, { scrollDOM: box }) {
        if (top >= box.scrollTop && bottom + 16 <= box.scrollTop + box.clientHeight) return;
        box.scrollTop = top - box.clientHeight / 3;
      },
    });
  }

  focus(line: number): void {
    const anchor = offsetOf(this.#view.state.doc, { line });
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  #drawTabs(tabs: Tab[]): void {
    const hadFocus = this.#tabs.contains(document.activeElement);
    const buttons = tabs.map(({ path, escapes }) => {
      const name = baseName(path);
      const button = h(
        'button',
        { type: 'button', 'aria-pressed': String(path === this.path), 'data-path': path },
        h('span', { translate: 'no' }, name),
        escapes > 0 &&
          h('span', { class: 'lab-badge escaped', 'aria-hidden': 'true' }, `${escapes}`),
        escapes > 0 && h('span', { class: 'sr-only' }, this.#options.escapesLabel(escapes)),
      );
      button.addEventListener('click', () => {
        this.path = path;
        this.#options.onOpen();
      });
      return button;
    });
    // Left alone when nothing changed, or a click that began on one would be lost.
    if (buttons.map(({ outerHTML }) => outerHTML).join('') === this.#tabs.innerHTML) return;
    put(this.#tabs, ...buttons);
    if (hadFocus) this.#tabs.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  #stateOf({ path, text, isProse }: Tab): EditorState {
    const options = this.#options;
    const forCode: Extension = [
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      indentOnInput(),
      bracketMatching(),
      history(),
      placeholder(options.placeholder),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > LIMITS.charactersPerFile) options.onTooLarge();
        return newDoc.length <= LIMITS.charactersPerFile;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isDrawing) options.onEdit(path, String(state.doc));
      }),
    ];
    return EditorState.create({
      doc: text,
      extensions: [
        isProse ? EditorState.readOnly.of(true) : forCode,
        lineNumbers(),
        marks((line) => options.onLine(path, line)),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': baseName(path), tabindex: '0' }),
      ],
    });
  }
}
