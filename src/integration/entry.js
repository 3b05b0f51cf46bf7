// Node strips no types under node_modules, so the TypeScript sources load through jiti.
import { createJiti } from 'jiti';

/** @type {typeof import('./index.ts')} */
const { ariane } = await createJiti(import.meta.url).import('./index.ts');

export default ariane;
