let isAllowed = false;

/**
 * Node 20 keeps relaxed SIMD behind a flag, and the kernels are a sixth faster with it. The library
 * leaves a program's flags alone; this process is ours.
 */
export function allowRelaxedSimd(): void {
  if (isAllowed || !process.versions.node.startsWith("20.")) return;
  process.getBuiltinModule("node:v8").setFlagsFromString("--experimental-wasm-relaxed-simd");
  isAllowed = true;
}

/**
 * A changed flag slows the start of a worker, so it is set when the first says that it is ready,
 * which is before any compiles a kernel.
 */
export function allowRelaxedSimdInWorkers(): void {
  process.on("worker", (worker) => worker.prependOnceListener("message", allowRelaxedSimd));
}
