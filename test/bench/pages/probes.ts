/** Runs in the page. An interaction lasts from its last input event to the frame that shows its last change. */
export function installProbes() {
  const QUIET = 300;
  let [input, shown, changed] = [0, 0, 0];
  const probes = {
    shift: 0,
    task: 0,
    begin: () => void ([input, shown] = [0, 0]),
    async end() {
      changed = performance.now();
      while (performance.now() - changed < QUIET) await new Promise((resolve) => setTimeout(resolve, 50));
      return input && shown > input ? shown - input : undefined;
    },
  };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('layout-shift', ({ value }) => (probes.shift += value));
  watch(
    'longtask',
    ({ duration, startTime }) =>
      scrollY > 0 && startTime > 0 && (probes.task = Math.max(probes.task, duration)),
  );
  for (const type of ['pointerdown', 'pointermove', 'keydown'])
    addEventListener(type, ({ timeStamp }) => (input = timeStamp), true);
  new MutationObserver(() => {
    changed = performance.now();
    requestAnimationFrame(() => setTimeout(() => (shown = performance.now())));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  Object.assign(window, { probes });
}
