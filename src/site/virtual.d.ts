declare module 'virtual:ariane/course' {
  export const course: import('./course.ts').Course;
  /** By slug. */
  export const loaders: Map<string, () => Promise<import('astro').MDXInstance<Record<string, unknown>>>>;
}
