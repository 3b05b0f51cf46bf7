function names(list: string): Set<string> {
  return new Set(list.split(' '));
}

export const voidElements = names('area br col embed hr img input source track wbr');

/** Their content is not Markdown. */
export const rawElements = names('pre script style textarea');

/** They stand between paragraphs but cannot hold one. */
export const lineElements = names('caption dt figcaption h1 h2 h3 h4 h5 h6 legend p summary');

export const blockElements = new Set([
  ...lineElements,
  ...names(
    'address article aside blockquote center col colgroup dd details div dl fieldset figure footer form',
  ),
  ...names('header hr li nav ol pre script section style table tbody td tfoot th thead tr ul'),
]);

export const htmlElements = new Set([
  ...blockElements,
  ...voidElements,
  ...names(
    'a abbr audio b big button canvas cite code del dfn em font i iframe ins kbd label mark math object',
  ),
  ...names(
    'option picture q s samp select small span strike strong sub sup svg textarea time tt u var video',
  ),
]);

export const bareAttributes = names(
  'allowfullscreen async autoplay checked controls defer disabled download hidden loop multiple muted ' +
    'novalidate open playsinline readonly required reversed sandbox selected',
);
