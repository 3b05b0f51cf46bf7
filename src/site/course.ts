/** A lesson, or a folder of lessons, whose own page is its index file. */
export interface Entry {
  /** The address under the base, without outer slashes: `graphes/parcours`. The home page's is empty. */
  slug: string;
  /** The absolute path of its source. A folder without an index file has none. */
  file?: string;
  title: string;
  /** Whether the text opens with its own title, which the layout then must not repeat. */
  opensWithTitle: boolean;
  description?: string;
  /** From the numeric prefixes: `2`, or `1.2` in a chapter. */
  number?: string;
  /** The label in the header, for a page or a folder that stands outside the numbered course. */
  menu?: string;
  wide: boolean;
  draft: boolean;
  children: Entry[];
}

export interface Course {
  /** What readers' saved data keys on, with the base. */
  id: string;
  author?: string;
  /** The files of public/ that replace Ariane's own icon and link preview. */
  icon?: string;
  preview?: string;
  home: Entry;
}

export type Page = Entry & { file: string };

/** The entries that have a page, in reading order. */
export function pagesOf(entries: Entry[]): Page[] {
  return entries.flatMap((entry) => [...(entry.file ? [entry as Page] : []), ...pagesOf(entry.children)]);
}

/** A lesson's own page, then the unnumbered pages of its folder, which continue it. A chapter has only its own. */
export function partsOf(entry: Entry): Page[] {
  return pagesOf([entry.children.some(({ number }) => number) ? { ...entry, children: [] } : entry]);
}

/** The lesson that a page opens or continues. */
export function lessonOf(course: Course, page: Entry): Entry {
  const holds = (entry: Entry): boolean => partsOf(entry).some(({ slug }) => slug === page.slug);
  return pagesOf(lessonsOf(course)).find(holds) ?? page;
}

/** The pages whose exercises a lesson's badge counts, as its `data-lesson` attribute lists them. */
export function countedPages(entry: Entry): string | undefined {
  return (
    entry.file &&
    partsOf(entry)
      .map(({ slug }) => slug)
      .join(' ')
  );
}

export function lessonsOf(course: Course): Entry[] {
  return course.home.children.filter((entry) => !entry.menu);
}

export function sectionsOf(course: Course): Entry[] {
  return course.home.children.filter((entry) => entry.menu);
}

/** The section that holds a page, unless it belongs to the numbered course. */
export function sectionOf(course: Course, page: Entry): Entry | undefined {
  return sectionsOf(course).find((section) => pagesOf([section]).some(({ slug }) => slug === page.slug));
}
