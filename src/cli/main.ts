import { build } from 'astro';
import { program } from 'commander';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { enterWorkspace } from './workspace.ts';

program
  .command('build [dossier]')
  .option('--out <dossier>')
  .option('--base <chemin>')
  .option('--site <url>')
  .action(async (dossier = '.', options) => {
    const out = resolve(options.out ?? resolve(dossier, 'dist'));
    const config = enterWorkspace(resolve(dossier), options);
    await build(config);
    cpSync(config.outDir, out, { recursive: true });
  });
await program.parseAsync();
