declare module 'virtual:ariane/course' {
  export const course: import('./course.ts').Course;
  export const problems: import('../tags/problems.ts').Problem[];
  /** By slug. */
  export const loaders: Map<string, () => Promise<import('astro').MDXInstance<Record<string, unknown>>>>;
}
