/** Marks the link to the last heading that has passed the top third of the screen. */
export function followReading(links: HTMLAnchorElement[]): void {
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  const passed = new Map<Element | null, boolean>();
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) passed.set(target, isIntersecting);
      const current = headings.findLastIndex((heading) => passed.get(heading));
      links.forEach((link, index) => (link.ariaCurrent = index === current ? 'location' : null));
    },
    { rootMargin: '1000000px 0px -67% 0px' },
  );
  for (const heading of headings) if (heading) observer.observe(heading);
}
