import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { PYTHON_STYLES } from '../../notation/python-styles.ts';

const setMark = StateEffect.define<DecorationSet>();

const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

type Listener = (code: string) => void;

/** Kept outside the editor's state, which is slow to reconfigure. */
const listeners = new WeakMap<EditorView, Listener>();

function reportEdit({ view, state, docChanged, transactions }: ViewUpdate): void {
  if (docChanged && !transactions.some((each) => each.isUserEvent('replace')))
    listeners.get(view)?.(state.doc.toString());
}

function stateFor(code: string, helpId: string): EditorState {
  return EditorState.create({
    doc: code,
    extensions: [
      EditorView.updateListener.of(reportEdit),
      pythonLanguage,
      syntaxHighlighting(PYTHON_STYLES),
      indentUnit.of('    '),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      markedLine,
      keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        'aria-label': 'Code Python',
        'aria-describedby': helpId,
        tabindex: '0',
      }),
    ],
  });
}

let editorCount = 0;

/** The editor is not yet in the page. */
export function createEditor(code: string): EditorView {
  return new EditorView({ state: stateFor(code, `editor-help-${++editorCount}`) });
}

/** The id for the text that tells which keys do what. Set later, it would make the editor measure itself again. */
export const helpIdOf = (view: EditorView): string => view.contentDOM.getAttribute('aria-describedby')!;

export function connect(view: EditorView, code: string, onedit: Listener): void {
  // Undoing must not bring back, and so save, the code that it held while it waited.
  if (view.state.doc.toString() !== code) view.setState(stateFor(code, helpIdOf(view)));
  listeners.set(view, onedit);
}

/** As one change, so that the reader can undo it. */
export function replaceCode(view: EditorView, code: string): void {
  const { doc } = view.state;
  if (code !== doc.toString())
    view.dispatch({ changes: { from: 0, to: doc.length, insert: code }, userEvent: 'replace' });
}

/** Line 0 is none. Only the editor scrolls to it, never the page. */
export function markLine(view: EditorView, number: number, className: string): void {
  const { doc } = view.state;
  const line = number >= 1 && number <= doc.lines ? doc.line(number) : undefined;
  const marks = line ? [Decoration.line({ class: className }).range(line.from)] : [];
  if (line || view.state.field(markedLine).size > 0)
    view.dispatch({ effects: setMark.of(Decoration.set(marks)) });
  if (!line) return;
  const { top, height } = view.lineBlockAt(line.from);
  const box = view.scrollDOM;
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + 2 * height - box.clientHeight));
}
