import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { filesIn } from '../integration/files-in.ts';
import { packagePath } from '../integration/package-path.ts';
import { checkPath } from './options.ts';

const ARCHIVE = `${manifest.name}-${manifest.version}.tgz`;

/** Their names in template/, where npm and forges must not take them for Ariane's own. */
const TEMPLATE = {
  '.gitignore': 'gitignore',
  '.gitlab-ci.yml': 'gitlab-pages.yml',
  '.github/workflows/publier.yml': 'github-pages.yml',
};

const COURSE_PACKAGE = {
  // Without one, npm writes the folder's name into the lock file, which then differs from clone to clone.
  name: 'cours',
  private: true,
  type: 'module',
  scripts: { start: 'ariane dev', build: 'ariane build', preview: 'ariane preview' },
  dependencies: { [manifest.name]: `file:${ARCHIVE}` },
};

/** The course carries its own copy of Ariane, so a forge builds it with the version that its author saw. */
function packInto(folder: string): void {
  const env = { ...process.env, npm_config_pack_destination: folder };
  execSync('npm pack --ignore-scripts', { cwd: packagePath(''), env, stdio: 'pipe' });
}

/** Not `cpSync`, which would hand on the permissions of a read-only installation. */
function copyTemplate(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, readFileSync(packagePath(`template/${source}`)));
}

function shellArgument(path: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

export function createCourse(path: string): void {
  const folder = checkPath(resolve(path));
  const isFile = existsSync(folder) && !statSync(folder).isDirectory();
  if (isFile || existsSync(join(folder, 'content'))) {
    throw new InputError({
      found: `${quote(folder)} ${isFile ? 'est un fichier' : 'contient déjà un cours'}. Rien n’a été modifié.`,
      fix: 'Choisissez un autre nom de dossier.',
    });
  }
  mkdirSync(folder, { recursive: true });
  const create = (name: string, write: (target: string) => void): void => {
    if (existsSync(join(folder, name))) console.log(`${quote(name)} existe déjà et reste tel quel.`);
    else write(join(folder, name));
  };
  create(ARCHIVE, () => packInto(folder));
  create('package.json', (target) => writeFileSync(target, `${JSON.stringify(COURSE_PACKAGE, null, 2)}\n`));
  for (const [name, source] of Object.entries(TEMPLATE))
    create(name, (target) => copyTemplate(source, target));
  for (const file of filesIn(packagePath('template/content')))
    copyTemplate(`content/${file}`, join(folder, 'content', file));
  // The usual .gitignore of a Node project leaves out every archive.
  if (spawnSync('git', ['check-ignore', ARCHIVE], { cwd: folder }).status === 0)
    console.log(
      `Git ignore ${quote(ARCHIVE)}, sans quoi le cours ne peut pas être publié. Ajoutez la ligne ${quote(`!${ARCHIVE}`)} à la fin de .gitignore.`,
    );
  console.log(`Le cours est créé. Ses leçons sont dans ${join(path, 'content')}. Pour le voir :`);
  console.log(`\n  cd ${shellArgument(path)}\n  npm install\n  npm start\n`);
}
