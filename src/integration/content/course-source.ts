import { readCourse, type CourseReading } from './read-course.ts';

/** A course's folder, read once and then again only when asked. */
export class CourseSource {
  readonly folder: string;
  readonly #drafts: boolean;
  #reading?: CourseReading;

  constructor(folder: string, { drafts }: { drafts: boolean }) {
    this.folder = folder;
    this.#drafts = drafts;
  }

  get reading(): CourseReading {
    return (this.#reading ??= readCourse(this.folder, { drafts: this.#drafts }));
  }

  /** Reads the folder again, and says whether the outline or its settings changed. */
  refresh(): boolean {
    const before = JSON.stringify(this.#reading);
    this.#reading = undefined;
    return JSON.stringify(this.reading) !== before;
  }
}
