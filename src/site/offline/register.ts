import { allowSpareWork } from '../../figures/spare-time.ts';
import { BASE } from '../address.ts';
import { SERVICE_WORKER } from './publication.ts';

/** Long enough for the figures on screen to load first. */
const DELAY_MS = 1500;

export function keepOffline(): void {
  const register = async (): Promise<unknown> => navigator.serviceWorker.register(BASE + SERVICE_WORKER);
  // Plain HTTP and blocked storage allow no service worker. The site then simply needs the network.
  addEventListener('load', () => setTimeout(() => register().catch(() => {}), DELAY_MS));
  void navigator.serviceWorker?.ready.then(allowSpareWork);
}
