packages:
  - packages/*
  - apps/*

engineStrict: true
updateNotifier: false

# These ship prebuilt binaries as packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - tree-sitter-c
  - tree-sitter-cpp
  - tree-sitter-java
  - tree-sitter-javascript
  - tree-sitter-python
