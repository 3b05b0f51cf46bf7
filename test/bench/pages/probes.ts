/**
 * Runs in the page. An interaction lasts from its last input event to the end of the frame that shows the last change
 * to the figure, form or dialog where it took place.
 */
export function installProbes() {
  const QUIET = 300;
  let [input, shown, changed] = [0, 0, 0];
  function noteChange() {
    changed = performance.now();
    requestAnimationFrame(() => setTimeout(() => (shown = performance.now())));
  }
  const changes = new MutationObserver(noteChange);
  const probes = {
    shift: 0,
    task: 0,
    begin: () => void ([input, shown] = [0, 0]),
    async end() {
      changed = performance.now();
      while (performance.now() - changed < QUIET) await new Promise((resolve) => setTimeout(resolve, 100));
      changes.disconnect();
      if (!input) throw new Error('The page received no input.');
      return shown - input;
    },
  };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('layout-shift', ({ value }) => (probes.shift += value));
  watch('longtask', ({ duration }) => scrollY > 0 && (probes.task = Math.max(probes.task, duration)));
  function noteInput({ timeStamp, target }) {
    input = timeStamp;
    const place = target.closest('ariane-figure') ?? target.closest('form.quiz, dialog') ?? target;
    changes.observe(place, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  for (const type of ['pointerdown', 'pointermove', 'keydown']) addEventListener(type, noteInput, true);
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'click'])
    addEventListener(type, noteChange, true);
  Object.assign(window, { probes });
}
