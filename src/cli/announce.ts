import { networkInterfaces } from 'node:os';

export function announce(port: number, base: string, onNetwork?: boolean): void {
  console.log(`Le cours est visible à l’adresse http://localhost:${port}${base}`);
  const cards = onNetwork ? Object.values(networkInterfaces()).flat() : [];
  for (const card of cards) {
    if (card?.family === 'IPv4' && !card.internal)
      console.log(`Sur le réseau : http://${card.address}:${port}${base}`);
  }
  console.log('Ctrl+C pour arrêter.');
}
