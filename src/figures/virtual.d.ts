declare module 'virtual:ariane/added/algorithms' {
  const loaders: Record<string, () => Promise<import('../algorithms/algorithm.ts').Algorithm>>;
  export default loaders;
}

declare module 'virtual:ariane/added/listings' {
  const loaders: Record<string, () => Promise<import('../algorithms/listing.ts').Listing>>;
  export default loaders;
}
