import { QueensideError } from "./errors.js";

const PAGE_BYTES = 65_536;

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
