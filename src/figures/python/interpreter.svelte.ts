import { proxy, wrap, type Remote } from 'comlink';
import { withFinalSlash } from '../../core/final-slash.ts';
import { InputError, isInputError } from '../../core/input-error.ts';
import { PYODIDE_FILES, PYODIDE_FOLDER } from '../../python/distribution.ts';
import { OUT_OF_TIME, TIME_LIMIT_MS } from '../../python/limits.ts';
import type { Service } from './worker.ts';

const NOT_LOADED = 'Python n’a pas pu être téléchargé. Vérifiez la connexion, puis réessayez.';
const CRASHED = 'Python s’est arrêté net, sans doute faute de mémoire. Vous pouvez relancer le code.';

interface Life {
  worker: Worker;
  service: Remote<Service>;
  ready: Promise<void>;
  /** Rejects when the worker is ended, since its pending calls then never settle. */
  end: PromiseWithResolvers<never>;
}

/** On a first visit, Python may load before the service worker is there to see its files go by. */
async function keepOffline(folder: string): Promise<void> {
  const urlsToCache = PYODIDE_FILES.map((name) => folder + name);
  (await navigator.serviceWorker.ready).active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
}

/** The page's one Python. It starts on first use, and again after it has been stopped. */
class Interpreter {
  /** The share downloaded, while Python is loading. */
  progress = $state<number>();
  private life?: Life;

  /** Any failure is an InputError for the reader. */
  async use<T>(work: (service: Remote<Service>) => Promise<T>): Promise<T> {
    const life = (this.life ??= this.start());
    await Promise.race([life.ready, life.end.promise]);
    const timer = setTimeout(() => this.stop(OUT_OF_TIME), TIME_LIMIT_MS);
    try {
      return await Promise.race([work(life.service), life.end.promise]);
    } catch (error) {
      if (isInputError(error)) throw error;
      this.stop(CRASHED);
      return await life.end.promise;
    } finally {
      clearTimeout(timer);
    }
  }

  stop(reason = 'Le programme a été arrêté.'): void {
    this.life?.worker.terminate();
    this.life?.end.reject(new InputError({ found: reason }));
    this.life = this.progress = undefined;
  }

  private start(): Life {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const service = wrap<Service>(worker);
    const end = Promise.withResolvers<never>();
    const base = withFinalSlash(import.meta.env.BASE_URL);
    const fail = (): Promise<never> => (this.stop(NOT_LOADED), end.promise);
    end.promise.catch(() => {});
    worker.addEventListener('error', () => this.stop(NOT_LOADED));
    this.progress = 0;
    // Progress comes by another channel than the answer, and may arrive after it.
    const onProgress = proxy(
      (share: number) => void (this.progress !== undefined && (this.progress = share)),
    );
    const ready = service
      .start(location.origin + base + PYODIDE_FOLDER, onProgress)
      .then(() => void (this.progress = undefined), fail);
    ready.then(() => keepOffline(base + PYODIDE_FOLDER)).catch(() => {});
    return { worker, service, ready, end };
  }
}

export const interpreter = new Interpreter();
