/** Some mail programs encode the equals sign. */
export const LINK_START = /^#figure(=|%3D)/i;
