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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install ".[site]"
      - name: Build the site, with the tasks in my-course if there are any
        run: |
          own=()
          if [ -d my-course/tasks ]; then own=(--course my-course); fi
          python -m blackjack_kit site public "${own[@]}"
      - name: Add the wheel that Colab notebooks can install
        run: python -m pip wheel --no-deps --wheel-dir public .
      - uses: actions/upload-pages-artifact@v3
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
        uses: actions/deploy-pages@v4
