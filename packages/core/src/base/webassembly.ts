import { QueensideError } from "./errors.js";

const PAGE_BYTES = 65_536;

const compiled = new Map<string, WebAssembly.Module | undefined>();

/**
 * A fresh instance of an embedded kernel, or `undefined` where WebAssembly or its SIMD is missing
 * or forbidden. The caller then takes a general path.
 */
export function instantiateKernel<Exports>(
  base64: string,
  imports: WebAssembly.Imports = {},
): Exports | undefined {
  const module = canRunKernel(base64) ? compiled.get(base64) : undefined;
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

export function canRunKernel(base64: string): boolean {
  if (!compiled.has(base64)) compiled.set(base64, compile(base64));
  return compiled.get(base64) !== undefined;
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

/** Runs the step in which a kernel takes its memory. A kernel traps where `memory.grow` fails. */
export function takeKernelMemory(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) throw error;
    throw new QueensideError(
      "limit-exceeded",
      "There is not enough memory for this board: WebAssembly could not get more. Raise the limit on memory (ulimit -v), or use fewer threads.",
    );
  }
}

/** The buffer of a kernel's memory, with at least so many bytes. */
export function growMemory(memory: WebAssembly.Memory, bytes: number): ArrayBuffer {
  const pagesShort = Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES);
  if (pagesShort > 0) takeKernelMemory(() => memory.grow(pagesShort));
  return memory.buffer;
}
