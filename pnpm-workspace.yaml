packages:
  - apps/*
  - packages/*
  - benchmarks
  - testing

# Nothing here may need an install script, because npm 12 does not run them for our users.
ignoreScripts: true
# The grammars name the native `tree-sitter` as a peer; only their .wasm files are used.
autoInstallPeers: false
# scripts/build.js installs when needed, and keeps that output off stdout.
verifyDepsBeforeRun: false
# Every package's tests import this. The root manifest cannot list it: npm reads that one for a git URL.
publicHoistPattern:
  - "@neurospec/testing"
