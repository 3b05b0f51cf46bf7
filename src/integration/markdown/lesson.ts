import type { Complaint } from '../../core/input-error.ts';
import type { Link, Problem } from '../../tags/problems.ts';
import type { OutlineEntry } from './passes/headings.ts';
import type { Statement } from './syntax/javascript.ts';

export interface Course {
  contentDir: string;
  /** The site's base path, with both its slashes. */
  base: string;
  tags: string[];
  /** A lesson's path within the site, such as `/parcours/`. */
  urlOf: (file: string) => string | undefined;
  showsCorrections: (file: string) => boolean;
  /** Whether the pages carry Ariane's Content-Security-Policy. */
  hasPolicy?: boolean;
}

export const givenNames = ['frontmatter', 'props', 'Math', 'Date', 'JSON'];

/** What the passes know and learn about one file. */
export class Lesson {
  readonly file: string;
  readonly course: Course;
  readonly problems: Problem[] = [];
  readonly links: Omit<Link, 'page'>[] = [];
  readonly outline: OutlineEntry[] = [];
  /** The tags used within JavaScript, with the line of their first use. */
  readonly scriptedTags = new Map<string, number>();
  /** The author's imports and exports, by line. */
  readonly statements = new Map<number, Statement>();
  /** The names that an expression may use. */
  readonly names = new Set(givenNames);
  /** Imports added for the author: local name by module. */
  readonly imports = new Map<string, string>();

  constructor(file: string, course: Course) {
    this.file = file;
    this.course = course;
  }

  complain(line: number, complaint: Complaint): void {
    this.problems.push({ ...complaint, file: this.file, line });
  }

  /** The local name of a module's default export. */
  imported(module: string): string {
    if (!this.imports.has(module)) this.imports.set(module, `Ariane$${this.imports.size}`);
    return this.imports.get(module)!;
  }
}
