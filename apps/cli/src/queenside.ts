#!/usr/bin/env node
import manifest from "../package.json" with { type: "json" };
import { complaintAboutNode } from "./node-version.js";

// Said before the program loads, which an older Node may fail to do. Some commands still work there.
const complaint = complaintAboutNode(manifest.engines.node);
if (complaint) console.error(complaint);
const program = await import("./main.js").catch((error: NodeJS.ErrnoException) => {
  if (error.code !== "EMFILE") throw error;
  console.error("error: The limit on open files is too low to start. Raise it with ulimit -n.");
  process.exit(2);
});
await program.main();
