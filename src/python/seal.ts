// Takes from a worker, once Python has loaded, every way to the network and to the browser's storage.
// A page's Content-Security-Policy does not cover its workers.

const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

/** What Pyodide and Ariane use. Anything else goes, so that what browsers add later goes too. */
const KEPT = new RegExp(
  `^(${[
    'globalThis|self|undefined|NaN|Infinity|isNaN|isFinite|parseInt|parseFloat|constructor',
    'Object|Array|String|Number|Boolean|Symbol|BigInt|Date|RegExp|Promise|Proxy|Reflect|JSON|Math|Intl',
    'Iterator|(Weak)?(Map|Set)|WeakRef|FinalizationRegistry|\\w*Error|\\w+\\d\\d?(Clamped)?Array|ArrayBuffer|DataView',
    'WebAssembly|TextEncoder|TextDecoder|console|crypto|performance|structuredClone|queueMicrotask',
    'postMessage|addEventListener|removeEventListener|MessageChannel|MessagePort|Function|(set|clear)(Timeout|Interval)',
  ].join('|')})$`,
);

/** With no way to turn text into code, there is no way to write `import()`, which cannot be removed. */
function forbidCodeFromText(): void {
  const samples = [() => {}, async () => {}, function* () {}, async function* () {}];
  const inert = Object.assign(function () {}, { prototype: Function.prototype });
  for (const sample of samples)
    Object.defineProperty(Object.getPrototypeOf(sample), 'constructor', { value: inert });
  Object.assign(globalThis, { Function: inert });
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const schedule = globalThis[name];
    const functionsOnly = (callback: () => void, delay?: number): unknown =>
      schedule(() => callback(), delay);
    Object.assign(globalThis, { [name]: functionsOnly });
  }
}

/** Python then raises MemoryError, long before a phone would close the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES)
      throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

export function seal(): void {
  limitMemory();
  forbidCodeFromText();
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!KEPT.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}
