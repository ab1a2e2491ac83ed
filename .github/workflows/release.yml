# While changesets are waiting, this keeps a pull request that turns them into a version. Once that is merged, it
# builds the release, checks it on every platform, and publishes it. docs/installing.md describes the steps.
name: Release

on:
  push:
    branches: [main]
  # By hand it builds and checks, and publishes nothing.
  workflow_dispatch:

concurrency: release

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pull-requests: write
    outputs:
      due: ${{ steps.due.outputs.due }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: npx -y pnpm@12.31.0 install --frozen-lockfile --ignore-scripts
      - id: changesets
        if: github.event_name == 'push'
        uses: changesets/action@v1
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
      - id: due
        name: Find whether this version is still to be released
        if: steps.changesets.outputs.hasChangesets == 'false'
        run: |
          version=$(node -p 'require("./package.json").version')
          if [ -z "$(git tag --list "v$version")" ]; then echo due=true >>"$GITHUB_OUTPUT"; fi

  build:
    needs: version
    if: needs.version.outputs.due == 'true' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    container: node:26-bookworm
    strategy:
      matrix:
        script: [run, release]
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/${{ matrix.script }}
      - if: matrix.script == 'release'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  check:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
          - runner: ubuntu-24.04-arm
          - runner: ubuntu-24.04
            image: node:26-alpine
          - runner: ubuntu-24.04-arm
            image: node:26-alpine
          - runner: macos-15-intel
          - runner: macos-15
          - runner: windows-2022
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - if: ${{ !matrix.image }}
        run: bash .ci/platform
      - if: matrix.image
        run: docker run --rm -v "$PWD:/src" -w /src ${{ matrix.image }} sh -c 'apk add bash && bash .ci/platform'

  publish:
    needs: [version, check]
    if: needs.version.outputs.due == 'true'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - name: Publish
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          node tools/publish.mjs
      - name: Tag
        run: |
          tag=v$(node -p 'require("./package.json").version')
          git tag "$tag"
          git push origin "$tag"
