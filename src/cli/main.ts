import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { describeFailure } from '../integration/failure.ts';
import { packagePath } from '../integration/package-path.ts';
import { checkPath, DEV_PORT, PREVIEW_PORT, readBase, readPort, readSite } from './options.ts';
import { speakFrench, usageError } from './usage.ts';

const FOLDER_HELP = 'le dossier qui contient content/ (par défaut, le dossier courant)';
const BASE_HELP = 'le chemin sous lequel le site est publié, comme /cours/';
const portHelp = (port: number): string =>
  `le port du serveur (par défaut ${port}, ou un autre s’il est pris)`;
const HOST_HELP = 'ouvre le serveur au réseau local, pour essayer sur un téléphone';

const program = speakFrench(new Command('ariane'))
  .description('Ariane transforme un dossier de leçons en un site de cours aux figures animées.')
  .usage('COMMANDE [DOSSIER] [options]')
  .version(manifest.version, '-v, --version', 'affiche la version');

// Astro cannot even be imported from some paths.
const checkInstallation = (): void => void checkPath(packagePath(''));

// Each command loads on demand: Astro takes a second to start, which `--help` should not pay.
program
  .command('new')
  .description('crée un petit cours, prêt à être publié')
  .argument('<DOSSIER>', 'le dossier du nouveau cours')
  .action(async (folder) => (await import('./new.ts')).createCourse(folder));

program
  .command('dev')
  .description('affiche le cours et le recharge à chaque enregistrement')
  .argument('[DOSSIER]', FOLDER_HELP)
  .option('--base <CHEMIN>', BASE_HELP, readBase)
  .option('--port <NUMÉRO>', portHelp(DEV_PORT), readPort)
  .option('--host', HOST_HELP)
  .hook('preAction', checkInstallation)
  .action(async (folder = '.', options) => (await import('./dev.ts')).developCourse(folder, options));

program
  .command('build')
  .description('construit le site à publier')
  .argument('[DOSSIER]', FOLDER_HELP)
  .option('--out <SORTIE>', 'le dossier où écrire le site (par défaut, DOSSIER/dist)')
  .option('--base <CHEMIN>', BASE_HELP, readBase)
  .option('--site <URL>', 'l’adresse du site, pour son plan et les aperçus de liens', readSite)
  .hook('preAction', checkInstallation)
  .action(async (folder = '.', options) => (await import('./build.ts')).buildCourse(folder, options));

program
  .command('preview')
  .description('affiche le site construit, tel qu’il sera publié')
  .argument('[DOSSIER]', FOLDER_HELP)
  .option('--out <SORTIE>', 'le dossier du site construit (par défaut, DOSSIER/dist)')
  .option('--port <NUMÉRO>', portHelp(PREVIEW_PORT), readPort)
  .option('--host', HOST_HELP)
  .action(async (folder = '.', options) => (await import('./preview.ts')).previewCourse(folder, options));

function fail(error: unknown): never {
  if (error instanceof CommanderError && error.exitCode === 0) process.exit(0);
  const cause = error instanceof CommanderError ? usageError(error, program) : error;
  console.error(process.env.ARIANE_DEBUG ? cause : describeFailure(cause));
  process.exit(1);
}

process.on('uncaughtException', fail);
if (process.argv.length === 2) program.outputHelp();
else await program.parseAsync().catch(fail);
