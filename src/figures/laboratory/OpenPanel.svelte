<script lang="ts">
  import { isInputError } from '../../core/input-error.ts';
  import type { Input } from '../../core/input.ts';
  import { mazeCorners } from '../../core/maze.ts';
  import type { Format } from '../../notation/formats.ts';
  import { MAX_MEGABYTES } from '../../notation/text.ts';
  import Choice from '../controls/Choice.svelte';
  import { LatestJob } from '../worker/latest-job.ts';
  import Drawer from './Drawer.svelte';
  import type { Source } from './open.ts';

  interface Props {
    /** The one that carves the large maze. */
    generator: string;
    load(input: Input): Promise<void>;
    close(): void;
  }

  const { generator, load, close }: Props = $props();
  const id = $props.id();

  const FORMATS: [Format | '', string][] = [
    ['', 'automatique'],
    ['liste', 'listes d’adjacence'],
    ['matrice', 'matrice d’adjacence'],
    ['aretes', 'liste d’arêtes'],
    ['1-mur', 'grille, 1 pour un mur'],
    ['0-mur', 'grille, 0 pour un mur'],
  ];
  const ORIENTATIONS: [string, string][] = [
    ['', 'automatique'],
    ['oui', 'orienté'],
    ['non', 'non orienté'],
  ];

  const job = new LatestJob();
  let text = $state('');
  /** A file stays chosen, so that it can be read again in another format. */
  let file = $state.raw<File>();
  let format = $state<Format | ''>('');
  let orientation = $state('');
  let complaint = $state('');
  let picker: HTMLInputElement;

  async function show(input: Input): Promise<void> {
    close();
    await load(input);
  }

  async function open(source: Source): Promise<void> {
    complaint = '';
    try {
      const input = await job.run<Input>((jobs) => jobs.open(source));
      if (input) await show(input);
    } catch (error) {
      if (!isInputError(error)) throw error;
      const { line, fix = '' } = error.complaint;
      // An author is told which attribute to add; here, the same choice is a menu.
      const message = /format=/.test(fix)
        ? error.message.replace(fix, 'Choisissez un format ci-dessous.')
        : error.message;
      complaint = line ? `Ligne ${line}. ${message}` : message;
    }
  }

  async function read(): Promise<void> {
    if ((file?.size ?? text.length) > MAX_MEGABYTES * 2 ** 20)
      return void (complaint = `Ce texte dépasse ${MAX_MEGABYTES}\u00a0Mo.`);
    // `file.bytes()` would shut out Safari 17.
    const written = await (file?.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    ) ?? text);
    if (written === undefined)
      return void (complaint = 'Le fichier a changé ou n’est plus lisible. Ouvrez-le de nouveau.');
    await open({
      written,
      format: format || undefined,
      directed: orientation ? orientation === 'oui' : undefined,
    });
  }

  function pick(): void {
    file = picker.files?.[0];
    picker.value = '';
    if (file) void read();
  }

  function showMaze(side: number): Promise<void> {
    const size = { columns: side, rows: side };
    return show({
      kind: 'maze',
      ...size,
      ...mazeCorners(size),
      seed: 1,
      generator,
      loops: 0,
      toggled: [],
    });
  }

  $effect(() => () => job.stop());
</script>

<Drawer label="Coller ou ouvrir" {close}>
  <label for="{id}-text">
    Un graphe (arêtes, dictionnaire ou matrice Python) ou une carte (texte, fichier Moving AI)
  </label>
  <textarea
    id="{id}-text"
    rows="6"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    placeholder="A-B : 4, B-C : 2,5"
    aria-describedby="{id}-complaint"
    aria-invalid={complaint !== '' && !file}
    value={text}
    oninput={(event) => ([text, file] = [event.currentTarget.value, undefined])}
    {@attach (element) => element.focus()}></textarea>
  <p id="{id}-complaint" class="alarming" role="alert">
    {file && complaint ? `${file.name}\u00a0: ` : ''}{complaint}
  </p>
  <button type="button" class="primary" onclick={read}>Afficher</button>
  <button type="button" onclick={() => picker.click()}>Ouvrir un fichier…</button>
  <input type="file" hidden onchange={pick} bind:this={picker} />
  <Choice label="Format" value={format} options={FORMATS} choose={(value) => (format = value)} />
  <Choice
    label="Orientation"
    value={orientation}
    options={ORIENTATIONS}
    choose={(value) => (orientation = value)}
  />
  <div class="samples controls">
    <span>Ou voir grand&nbsp;:</span>
    <button type="button" onclick={() => open({ randomSide: 512 })}>Carte de 512 × 512</button>
    <button type="button" onclick={() => showMaze(1000)}>Labyrinthe de 1000 × 1000</button>
  </div>
</Drawer>
