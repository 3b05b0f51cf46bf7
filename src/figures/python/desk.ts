// What a figure needs for its editor to open at once. CodeMirror is slow to start, so it does that off the page.
import type { EditorView } from '@codemirror/view';
import { remembered } from '../../core/remembered.ts';
import { addStyle } from '../add-style.ts';
import { nextFrame } from '../spare-time.ts';
import type { FigureSpec, Setup } from '../spec.ts';
import css from './bench.css?inline';
import { createEditor } from './code-mirror.ts';
import { savedProgram, storageName } from './saved-code.ts';
import { loadSource, startingProgram } from './starting-program.ts';

addStyle(css);

/** One for each listing that a figure has shown. It outlasts its closing, and so does what can be undone. */
const editorsOf = remembered<FigureSpec, Map<string, EditorView>>(() => new Map());

/** An editor measures its lines, then numbers them, on its first frame in the page. It spends that one unseen. */
function measured(editor: EditorView): EditorView {
  const wings = Object.assign(document.createElement('div'), { className: 'figure wings' });
  wings.innerHTML = '<div class="python"><div class="source"></div></div>';
  wings.querySelector('.source')!.append(editor.dom);
  document.body.append(wings);
  void nextFrame().then(() => wings.remove());
  return editor;
}

export function editorOf(spec: FigureSpec, setup: Setup): EditorView {
  const name = storageName(spec, setup);
  const own = editorsOf(spec);
  const editor =
    own.get(name) ?? measured(createEditor((savedProgram(name) ?? startingProgram(spec, setup)).code));
  own.set(name, editor);
  return editor;
}

export default async function prepareDesk(spec: FigureSpec, setup: Setup): Promise<void> {
  // A link may ask for the editor on a figure that has no listing.
  if (!spec.python && setup.lanes.length !== 1) return;
  if (!spec.python) await loadSource(setup);
  editorOf(spec, setup);
}
