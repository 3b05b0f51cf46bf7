/** In single quotes, JSON keeps its own double ones, which saves a lesson half a kilobyte. */
const quoted = (value: string): string =>
  `'${value.replace(/[&'<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}'`;

export function islandHtml(attributes: Record<string, string | undefined>, figure: string): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}=${quoted(value)}`,
  );
  return `<ariane-figure${written.join('')}>${figure}</ariane-figure>`;
}
