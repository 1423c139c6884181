/**
 * Node 20 keeps relaxed SIMD behind a flag, and the counter is a sixth faster with it. The library
 * leaves a program's flags alone; this process is ours. A changed flag slows the start of a worker, so
 * it is set when the first says that it is ready, which is before any compiles a kernel.
 */
export function allowRelaxedSimd(): void {
  if (!process.versions.node.startsWith("20.")) return;
  const allow = (): void =>
    process.getBuiltinModule("node:v8").setFlagsFromString("--experimental-wasm-relaxed-simd");
  let isAllowed = false;
  process.on("worker", (worker) =>
    worker.prependOnceListener("message", () => {
      if (!isAllowed) allow();
      isAllowed = true;
    }),
  );
}
