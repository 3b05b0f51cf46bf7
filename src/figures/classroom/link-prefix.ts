export const LINK_PREFIX = '#figure=';
