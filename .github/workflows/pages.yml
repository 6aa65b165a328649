# Publishes the browser build. In the repository's settings, set Pages > Source to "GitHub Actions" once.
name: Pages

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  build:
    # GitHub deploys from no other branch.
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/vineguard
            ~/.cargo/registry
          key: site-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: ./run site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: executor-wasm/dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref_name }}
      - name: The README links to the page
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
        run: |
          node executor-wasm/tools/link-to-page.js "$ADDRESS" README.md docs/getting-the-game.md
          git diff --quiet && exit
          git -c user.name=Vineguard -c user.email=vineguard@invalid commit -am "Link to the published page"
          git push
