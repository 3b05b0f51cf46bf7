import { LARGE_BYTES, LARGE_FILES } from './distribution.ts';
import { install, INTERPRETER_OPTIONS } from './install.ts';
import type { Execute } from './protocol.ts';
import { seal } from './seal.ts';

/** Pyodide tells nothing of its downloads, and waits for ever when one fails. This rejects instead. */
function watchDownloads(onProgress: (share: number) => void): Promise<never> {
  const { promise, reject } = Promise.withResolvers<never>();
  const download = fetch;
  let bytes = 0;
  globalThis.fetch = async (address, options) => {
    try {
      const response = await download(address, options);
      if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
      if (!LARGE_FILES.some((name) => response.url.endsWith(name))) return response;
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          onProgress(Math.min(1, (bytes += chunk.length) / LARGE_BYTES));
          controller.enqueue(chunk);
        },
      });
      response.body?.pipeTo(writable).catch(reject);
      // Not every host gives WebAssembly its type, without which it is refused.
      return new Response(readable, { headers: { 'Content-Type': 'application/wasm' } });
    } catch (error) {
      reject(error);
      return promise;
    }
  };
  return promise;
}

export async function startInWorker(indexURL: string, onProgress: (share: number) => void): Promise<Execute> {
  const failure = watchDownloads(onProgress);
  const { loadPyodide }: typeof import('pyodide') = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
  const pyodide = await Promise.race([loadPyodide({ indexURL, ...INTERPRETER_OPTIONS }), failure]);
  pyodide.unregisterJsModule('pyodide_js');
  pyodide.runPython(
    'import sys; [sys.modules.pop(name) for name in list(sys.modules) if "pyodide_js" in name]',
  );
  const execute = install(pyodide);
  seal();
  return execute;
}
