// Copying, restoring and describing a program's own values.

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** A shallow copy, so that a caller may change what it is handed. */
export function copyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.slice();
  if (value instanceof Set) return new Set(value);
  if (value instanceof Map) return new Map(value);
  return Object.getPrototypeOf(value) === Object.prototype ? { ...value } : value;
}

/** Notes what a value holds, to some depth, and adds to `undo` the steps that put that back. */
export function remember(value: unknown, depth: number, undo: (() => void)[]): void {
  if (depth === 0 || typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  let parts: unknown[] = [];
  if (Array.isArray(value)) {
    parts = value.slice();
    undo.push(() => {
      value.length = parts.length;
      parts.forEach((part, index) => (value[index] = part));
    });
  } else if (value instanceof Set) {
    parts = [...value];
    undo.push(() => (value.clear(), parts.forEach((part) => value.add(part))));
  } else if (value instanceof Map) {
    const entries = new Map(value);
    parts = [...entries.values()];
    undo.push(() => (value.clear(), entries.forEach((part, key) => value.set(key, part))));
  } else if (ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const saved = bytes.slice();
    undo.push(() => bytes.set(saved));
  } else {
    const entries = Object.entries(value);
    parts = Object.values(value);
    undo.push(() => entries.forEach(([key, part]) => Reflect.set(value, key, part)));
  }
  for (const part of parts) remember(part, depth - 1, undo);
}

/** A value as short text, in about `room` characters: `[1, 3, 0, …]`. */
export function describe(value: unknown, room: number): string {
  if (typeof value === "function") return value.name || "function";
  if (typeof value === "string")
    return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value);
  if (typeof value === "number")
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (typeof value !== "object" || value === null) return String(value);
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value);
  const hasKeys = !isList && !(value instanceof Set);
  const parts =
    hasKeys && !(value instanceof Map) ? Object.entries(value) : (value as Iterable<unknown>);
  const shown: string[] = [];
  let left = room - 2;
  for (const part of parts) {
    if (left <= 0) {
      shown.push("…");
      break;
    }
    const text = hasKeys ? describeEntry(part as [unknown, unknown], left) : describe(part, left);
    shown.push(text);
    left -= text.length + 2;
  }
  return isList ? `[${shown.join(", ")}]` : `{${shown.join(", ")}}`;
}

function describeEntry([key, value]: [unknown, unknown], room: number): string {
  const name = typeof key === "string" ? key.slice(0, room) : describe(key, room);
  return `${name}: ${describe(value, room - name.length)}`;
}
