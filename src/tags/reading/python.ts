import { algorithmsNeeded } from '../../algorithms/pose.ts';
import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { NONE, type Input } from '../../core/input.ts';
import { ALGORITHM_NAMES, library, loadAlgorithms } from '../../figures/library.ts';
import type { FigureSpec } from '../../figures/spec.ts';
import { highlightPython } from '../../notation/listing.ts';
import { choices } from '../../notation/text.ts';
import { callFault, TASK_NAMES, uses } from '../../python/check/task.ts';
import { FORM_NAMES, formsFor } from '../../python/forms.ts';
import { withPython } from '../../python/in-node.ts';
import { record } from '../../python/record.ts';
import type { Recording } from '../../python/recording.ts';
import { Subject } from '../../python/subject.ts';
import type { FencedBlock, TagCall } from '../tag-call.ts';
import { attributeError, lineOf, pickAttributes, refuseIdle } from './attributes.ts';
import { dataBlocks } from './data.ts';
import { readFigure } from './figure.ts';
import { oneOf, text } from './values.ts';

const PYTHON = {
  appel: text,
  attendu: oneOf(TASK_NAMES, { bfs: 'largeur', dfs: 'profondeur', distance: 'distances' }),
  forme: oneOf(FORM_NAMES),
};

/** The recording is written into the page. */
const MOST_STEPS = 3000;

const TITLES = {
  largeur: 'un parcours en largeur',
  profondeur: 'un parcours en profondeur',
  distances: 'le calcul des distances',
  chemin: 'la recherche d’un chemin',
  'plus-court-chemin': 'la recherche d’un plus court chemin',
};

function codeBlock(call: TagCall): FencedBlock | undefined {
  const [block, extra] = call.blocks.filter((each) => !dataBlocks(call).includes(each));
  if (!extra) return block;
  const fix = 'Réunissez-les. Un bloc de données s’ouvre par ```graphe ou ```carte.';
  throw new InputError({ found: '<Python> contient deux blocs de code.', fix, line: extra.line });
}

function checkEnds(call: TagCall, appel: string, { start, goal }: Input): void {
  const missing =
    (uses(appel, 's') && start === NONE && 'depart') || (uses(appel, 't') && goal === NONE && 'arrivee');
  if (!missing) return;
  const found = `L’appel utilise ${missing === 'depart' ? 's, le départ' : 't, l’arrivée'}, que la figure ne donne pas.`;
  throw attributeError(call, 'appel', { found, fix: `Ajoutez l’attribut ${missing}="…".` });
}

function checkRecording(call: TagCall, block: FencedBlock, { mishap, frames }: Recording): void {
  if (mishap) {
    const found = `Le code Python s’arrête${mishap.original ? ` sur ${quote(mishap.original)}` : ''}.`;
    const line = mishap.line > 0 ? block.line + mishap.line - 1 : lineOf(call, 'appel');
    throw new InputError({ found, fix: mishap.text, line });
  }
  if (frames.length > MOST_STEPS) {
    const found = `Le code Python prend plus de ${MOST_STEPS} étapes, ce qui alourdirait trop la page.`;
    throw new InputError({ found, fix: 'Donnez-lui une entrée plus petite.' });
  }
}

function openingOf(call: TagCall, { opening }: FigureSpec, last: number): number {
  if (opening === undefined || opening === 'end') return opening ? last : Math.round(0.4 * last);
  if (opening <= last) return opening;
  const found = `Cette figure n’a pas d’étape ${opening}.`;
  throw attributeError(call, 'etape', { found, expected: `un numéro de 0 à ${last}, ou etape="fin".` });
}

export async function readPython(call: TagCall): Promise<FigureSpec> {
  const figure = await readFigure(call, ALGORITHM_NAMES, PYTHON);
  refuseIdle(call, ['panneaux', 'commandes'], 'sur du code Python');
  const { appel = '', attendu: task, forme: form } = pickAttributes(call, PYTHON);
  const { input } = figure;
  if (form && !formsFor(input).includes(form)) {
    const found = `La forme ${quote(form)} ne convient pas à cette figure.`;
    throw attributeError(call, 'forme', { found, expected: choices(formsFor(input)) });
  }
  checkEnds(call, appel, input);
  await loadAlgorithms(algorithmsNeeded(input, []));
  const subject = new Subject(input, library);
  const block = codeBlock(call);
  const code =
    block?.text.trimEnd() ?? (/^[\p{L}\w]+\([\w, ]*\)$/u.test(appel) ? `def ${appel}:\n    ...` : '');
  const python = { lines: highlightPython(code), call: appel, form, task };

  if (task) {
    refuseIdle(call, ['etape', 'anime'], 'sur un exercice');
    const found = callFault(appel, task);
    if (found)
      throw attributeError(call, 'appel', { found, expected: 'un appel comme appel="parcours(G, s)".' });
    return {
      ...figure,
      title: figure.title ?? `À programmer\u00a0: ${TITLES[task]}`,
      activity: 'python-skeleton',
      python,
    };
  }

  if (!block)
    throw new InputError({
      found: '<Python> n’a pas de code.',
      expected: 'un bloc ```python dans la balise.',
    });
  if (/^[\p{L}\w]+$/u.test(appel) && code.includes(`def ${appel}(`)) {
    const found = `${quote(appel)} nomme la fonction sans l’appeler.`;
    throw attributeError(call, 'appel', { found, expected: `un appel comme appel="${appel}(G, s)".` });
  }
  const recording = await withPython((execute) => record(execute, { code, call: appel }, subject, form));
  checkRecording(call, block, recording);
  const { frames } = recording;
  const firstRead = frames.find(({ reads }) => reads)?.reads?.[0][0];
  if (firstRead === undefined && !appel) {
    const fix =
      'Ajoutez l’appel à suivre, comme appel="parcours(G, s)". Si le code écrit son propre graphe, ce doit être le même.';
    throw new InputError({ found: 'Ce code Python ne lit jamais le graphe G de la figure.', fix });
  }
  // A call such as parcours(G, 3) chooses its own start.
  const start = recording.explores && !uses(appel, 's') ? (firstRead ?? input.start) : input.start;
  return {
    ...figure,
    input: { ...input, start },
    title: figure.title ?? 'Le code, ligne à ligne',
    opening: undefined,
    activity: 'python-recorded',
    python: { ...python, recorded: { recording, opening: openingOf(call, figure, frames.length - 1) } },
  };
}
