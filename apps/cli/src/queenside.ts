#!/usr/bin/env node
// Imported dynamically so that the bundler puts the program in lib/: see vite.config.ts.
const { main } = await import("./main.js");
await main();
