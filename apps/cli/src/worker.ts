import { setFlagsFromString } from "node:v8";
import "@queenside/core/worker";

// Node 20 keeps relaxed SIMD behind a flag, and the counter is a sixth faster with it. The library
// leaves a program's flags alone; this process is ours. Kernels are compiled later, on first use.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
