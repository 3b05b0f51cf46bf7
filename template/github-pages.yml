# Publie le cours à chaque envoi. À régler une fois sur GitHub : Settings → Pages → Source : GitHub Actions.
name: Publier
on: [push, workflow_dispatch]

jobs:
  publier:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publication.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm install
      - run: npm run build -- --site "$ADRESSE"
        env:
          ADRESSE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: publication
        uses: actions/deploy-pages@v4
