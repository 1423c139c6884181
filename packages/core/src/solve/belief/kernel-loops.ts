import { growMemory } from "../../base/kernel-memory.js";
import { canRunKernel, instantiateKernel } from "../../base/webassembly.js";
import { base64 } from "../../generated/belief-kernel.js";
import { type BeliefLoops, type StateSize, layOut } from "./state.js";

/** The exports of kernel/belief. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  setUp(...addresses: number[]): void;
  sweep(): void;
  place(square: number): void;
  propagate(): number;
}

export function canPropagateBeliefs(): boolean {
  return canRunKernel(base64);
}

export function kernelLoops(size: StateSize): BeliefLoops {
  const kernel = instantiateKernel<Kernel>(base64)!;
  const state = layOut(size, (bytes) => growMemory(kernel.memory, bytes));
  const { tallies, lines, messages, odds, sums, counts, queens } = state;
  const views = [tallies, lines, messages, odds, sums, counts, queens];
  kernel.setUp(...views.map(({ byteOffset }) => byteOffset));
  return {
    state,
    sweep: () => kernel.sweep(),
    place: (square) => kernel.place(square),
    propagate: () => kernel.propagate() !== 0,
  };
}
