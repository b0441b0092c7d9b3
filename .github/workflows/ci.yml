# Runs the tests on Linux, tries the installed command on Windows and macOS, and publishes the page.
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Ubuntu keeps user namespaces from programs that it has no profile for.
      - run: sudo apt-get install -y bubblewrap && sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test

  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: node scripts/ready.mjs
      - run: |
          mkdir packed
          npm pack
          mv tromino-*.tgz packed/tromino.tgz
          cp examples/cover.cpp packed/
          cp dist/tromino.html packed/
      - uses: actions/upload-artifact@v4
        with:
          name: packed
          path: packed

  installed:
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, shell: pwsh, node: 24 }
          - { os: windows-latest, shell: powershell, node: 22 }
          - { os: windows-latest, shell: cmd, node: 20 }
          - { os: macos-latest, shell: bash, node: 22 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: ${{ matrix.shell }}
        # A path that is not ASCII, as under a Chinese user name.
        working-directory: 棋盘 覆盖
    # One command a step: the shells of Windows report only the last one's failure.
    steps:
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/download-artifact@v5
        with:
          name: packed
          path: 棋盘 覆盖
      - run: npm install -g ./tromino.tgz
      - run: tromino 8 --hole 2,5 -o board.txt
      - run: tromino check *.txt -k 3 --hole 2,5
      - run: tromino tree 8 --hole 2,5 --ascii
      - run: tromino web -o lesson.html
      - run: mkdir class
      - name: Fix the example, whose slip makes debug exit 1
        run: tromino debug cover.cpp -o class/fixed.cpp
        continue-on-error: true
      - run: tromino debug class/fixed.cpp
      - run: tromino test class/fixed.cpp --max-k 2
        env:
          TEMP: ${{ github.workspace }}/棋盘 覆盖
          TMPDIR: ${{ github.workspace }}/棋盘 覆盖
      - run: tromino test --max-k 2 --time-limit 20 tromino -k "{k}" --hole "{row},{col}"
      - run: tromino mark class --report marks.csv --feedback pages

  # The repository's Pages source must be set to "GitHub Actions".
  page:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: [test, pack]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packed
      - run: mkdir site && cp tromino.html site/index.html && cp tromino.html site/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
