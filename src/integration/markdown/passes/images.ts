import type { Root } from 'mdast';
import sharp from 'sharp';
import { quote } from '../../../core/french.ts';
import { decodePath, findFile } from '../files.ts';
import type { Lesson } from '../lesson.ts';
import { descendants, lineOf, rewrite } from '../tree.ts';

/** Sets aside the images on which Astro would stop the whole build, and those that it would publish cut short. */
export async function checkImages(root: Root, lesson: Lesson): Promise<void> {
  const damaged = new Set<unknown>();
  for (const image of descendants(root).filter((node) => node.type === 'image')) {
    const path = decodePath(image.url);
    try {
      await sharp(findFile(path, lesson), { failOn: 'truncated' }).resize(1).toBuffer();
    } catch {
      damaged.add(image);
      lesson.complain(lineOf(image), {
        found: `Le fichier ${quote(path.replace('././', './'))} n’est pas une image lisible.`,
        fix: 'Ouvrez-le, puis enregistrez-le de nouveau en PNG ou en JPEG.',
      });
    }
  }
  rewrite(root, (node) => (damaged.has(node) ? [] : node));
}
