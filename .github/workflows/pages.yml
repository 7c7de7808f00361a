# Serves the game from a repository whose Pages source is "GitHub Actions". See docs/hosting.md.
name: Pages

on:
  push:
  workflow_dispatch:

permissions: {}

# One run at a time for each branch, so that an older build never replaces a newer one.
concurrency: pages-${{ github.ref }}

jobs:
  build:
    if: github.event.repository.has_pages && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci --ignore-scripts
      - run: npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
