# Publishes the course as a site. docs/teaching/hosting.md says how to turn it on in a fork.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # Where Pages is off, a push publishes nothing and does not fail.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install ".[site,teach]"
      - name: Build the site, with my-course if there is one
        run: |
          own=()
          if [ -d my-course ]; then own=(--course my-course); fi
          if [ -d my-course/content ]; then python -m blackjack_kit build my-course; fi
          python -m blackjack_kit site public "${own[@]}"
      - name: Add the wheel that Colab notebooks can install
        run: python -m pip wheel --no-deps --wheel-dir public .
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
