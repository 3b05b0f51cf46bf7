import type { Page } from '@playwright/test';

/**
 * Runs in the page. An interaction has two times. Its response is the browser's own measure, from an event to the next
 * picture on screen. Its result ends with the frame that draws the last change to the figure, form or dialog in use.
 */
export function installProbes() {
  const QUIET = 250;
  let [began, changed, response, result] = [0, 0, 0, 0];
  let input: Event | undefined;
  let drawing: unknown;
  function noteChange() {
    const { type, timeStamp } = input!;
    changed = performance.now();
    // Chromium holds tasks back while a finger is down, and plain timers for a while after any input.
    if (type === 'pointerdown' || timeStamp < began) return;
    // A change made during a frame, as by a resize observer, is drawn by that frame.
    if (drawing === document.timeline.currentTime) return;
    requestAnimationFrame(() => {
      const frame = (drawing = document.timeline.currentTime);
      let isOver = false;
      function noteShown() {
        // A figure that plays by itself may have asked for this frame before the measure began.
        if (!isOver && timeStamp >= began) result = Math.max(result, performance.now() - timeStamp);
        isOver = true;
        if (drawing === frame) drawing = undefined;
      }
      // The frame is over once a task runs or the next frame begins, and Chromium may put either first.
      scheduler.postTask(noteShown, { priority: 'user-blocking' });
      requestAnimationFrame(noteShown);
    });
  }
  const changes = new MutationObserver(noteChange);
  const probes = {
    shift: 0,
    task: 0,
    begin() {
      changes.disconnect();
      [began, response, result] = [performance.now(), 0, 0];
    },
    async end() {
      changed = performance.now();
      while (performance.now() - changed < QUIET) await new Promise((resolve) => setTimeout(resolve, 50));
      if (!result) throw new Error('The page received no input.');
      return { response, result };
    },
  };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
      durationThreshold: 16,
    });
  watch('layout-shift', ({ value }) => (probes.shift += value));
  watch('longtask', ({ duration }) => scrollY > 0 && (probes.task = Math.max(probes.task, duration)));
  watch(
    'event',
    ({ interactionId, startTime, duration }) =>
      interactionId && startTime > began && (response = Math.max(response, duration)),
  );
  function noteInput(event) {
    input = event;
    const place =
      event.target.closest('ariane-figure') ?? event.target.closest('form.quiz, dialog') ?? event.target;
    changes.observe(place, { subtree: true, childList: true, attributes: true, characterData: true });
    noteChange();
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown'])
    addEventListener(type, noteInput, true);
  addEventListener('click', noteChange, true);
  Object.assign(window, { probes });
}

/** An interaction counts for the longer of its two times. */
export async function timeOf(page: Page, act: () => Promise<unknown>) {
  await page.evaluate('probes.begin()');
  await act();
  const { response, result } = await page.evaluate('probes.end()');
  return { response, time: Math.round(Math.max(response, result)) };
}
