import { QueensideError } from "./errors.js";

const compiled = new Map<string, WebAssembly.Module | undefined>();

/**
 * A fresh instance of an embedded kernel, or `undefined` where WebAssembly or its SIMD is missing
 * or forbidden. The caller then falls back on the kernel's plain twin.
 */
export function instantiateKernel<Exports>(
  base64: string,
  imports: WebAssembly.Imports = {},
): Exports | undefined {
  if (!compiled.has(base64)) compiled.set(base64, compile(base64));
  const module = compiled.get(base64);
  try {
    return module && (new WebAssembly.Instance(module, imports).exports as Exports);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new QueensideError(
      "limit-exceeded",
      "There is no memory for WebAssembly. Under a limit on address space (ulimit -v), raise it, use fewer threads, or start Node with --disable-wasm-trap-handler.",
    );
  }
}

function compile(base64: string): WebAssembly.Module | undefined {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  try {
    return new WebAssembly.Module(bytes);
  } catch {
    return undefined;
  }
}
