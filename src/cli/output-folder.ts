import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import * as v from 'valibot';
import { quote } from '../core/french.ts';
import { InputError } from '../core/input-error.ts';
import { filesIn } from '../integration/files-in.ts';

const MANIFEST = '.ariane.json';

/** What a build wrote, and so all that the next one may replace or delete. */
type Manifest = v.InferOutput<typeof ManifestSchema>;
const ManifestSchema = v.object({ version: v.literal(1), base: v.string(), files: v.array(v.string()) });

export function readManifest(out: string): Manifest | undefined {
  const file = join(out, MANIFEST);
  if (!existsSync(file)) return undefined;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), ManifestSchema), readFileSync(file, 'utf8'));
  if (read.success) return read.output;
  throw new InputError({
    found: `${quote(file)}, la liste des fichiers du site construit, est illisible.`,
    fix: 'Supprimez ce site, puis construisez-le de nouveau.',
  });
}

function refusal(found: string): InputError {
  return new InputError({
    found: `${found} Rien n’a été modifié.`,
    expected: 'un dossier vide, ou un site construit par Ariane.',
    fix: 'Choisissez un autre dossier avec --out.',
  });
}

export function checkOutputFolder(out: string, course: string): void {
  if (['content', 'public'].some((sources) => (out + sep).startsWith(join(course, sources) + sep))) {
    throw refusal(`${quote(out)} fait partie des sources du cours.`);
  }
  if (!existsSync(out) || readManifest(out)) return;
  if (!statSync(out).isDirectory()) throw refusal(`${quote(out)} est un fichier.`);
  const other = readdirSync(out).find((name) => !name.startsWith('.'));
  if (other)
    throw refusal(`${quote(out)} contient déjà autre chose qu’un site construit, comme ${quote(other)}.`);
}

/** Replaces the previous site with the one in `built`. Files that someone else put there stay. */
export function publish(built: string, out: string, base: string): void {
  mkdirSync(out, { recursive: true });
  const files = new Set(filesIn(built));
  const previous = new Set(readManifest(out)?.files);
  const present = filesIn(out).filter((file) => file !== MANIFEST);
  const threatened = present.find((file) => files.has(file) && !previous.has(file));
  if (threatened)
    throw refusal(`Le site écraserait ${quote(join(out, threatened))}, qu’Ariane n’a pas écrit.`);
  const record = (owned: Set<string>): void => {
    const manifest: Manifest = { version: 1, base, files: [...owned].sort() };
    writeFileSync(join(out, MANIFEST), JSON.stringify(manifest));
  };
  // Recorded first, so that the next build can finish a copy that was interrupted.
  record(files.union(previous));
  for (const file of present.filter((name) => previous.has(name) && !files.has(name))) {
    rmSync(join(out, file));
    for (let at = dirname(join(out, file)); readdirSync(at).length === 0; at = dirname(at)) rmdirSync(at);
  }
  for (const file of files) cpSync(join(built, file), join(out, file));
  record(files);
}
