packages:
  - packages/*

# Lets every root script work on a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild
