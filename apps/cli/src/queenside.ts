#!/usr/bin/env node
import manifest from "../package.json" with { type: "json" };
import { complaintAboutNode } from "./node-version.js";

// Said before the program loads, which an older Node may fail to do. Some commands still work there.
const complaint = complaintAboutNode(manifest.engines.node);
if (complaint) console.error(complaint);
const { main } = await import("./main.js");
await main();
