#!/usr/bin/env node
// Node strips no types under node_modules, so the TypeScript sources load through jiti.
import { createJiti } from 'jiti';

await createJiti(import.meta.url).import('../src/cli/main.ts');
