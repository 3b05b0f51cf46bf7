import { quote } from '../../core/french.ts';
import { InputError } from '../../core/input-error.ts';
import { library } from '../../figures/library.ts';
import type { FigureSpec } from '../../figures/spec.ts';

/** Only once it is loaded is an author's algorithm known to carve mazes or not. */
export function checkFamilies({ input, lanes }: Pick<FigureSpec, 'input' | 'lanes'>): void {
  const carves = (algo: string): boolean => library(algo).family === 'generator';
  if (input.kind === 'maze' && !carves(input.generator)) {
    throw new InputError({
      found: `${quote(input.generator)} ne creuse pas de labyrinthe.`,
      fix: `Écrivez resolution="${input.generator}", ou déclarez family: 'generator' dans cet algorithme.`,
    });
  }
  const stray = lanes.find(({ algo }) => carves(algo) && input.kind !== 'maze');
  if (!stray) return;
  throw new InputError({
    found: `${quote(stray.algo)} creuse un labyrinthe, et cette figure n’en montre pas.`,
    fix: `Écrivez <Labyrinthe generation="${stray.algo}" />.`,
  });
}
