name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The sanitizers of Debian 12's compilers cannot place their shadow memory with more.
      - name: Limit address randomisation
        run: sudo sysctl vm.mmap_rnd_bits=28
      # The formatter's output and the linters' findings change with their versions, so they are Debian 12's.
      - name: Run the checks
        run: >
          docker run --rm --init --cap-add SYS_PTRACE --env CI --volume "$PWD:/source:ro" debian:12
          sh -c 'cp -r /source /tabiya && /tabiya/.ci/run'
