import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const command = fileURLToPath(new URL("../dist/queenside.js", import.meta.url));
const kernel = new URL("../../../packages/core/dist/generated/count-kernel.js", import.meta.url);

test("a count on workers can use the kernel with relaxed SIMD", () => {
  const probe = `import { relaxedBase64 } from "${kernel}";
    import { isMainThread } from "node:worker_threads";
    const bytes = Buffer.from(relaxedBase64, "base64");
    if (isMainThread) process.on("exit", () => console.log(WebAssembly.validate(bytes)));`;
  const preload = `data:text/javascript,${encodeURIComponent(probe)}`;
  const output = execFileSync(process.execPath, ["--import", preload, command, "count", "14"]);
  expect(String(output)).toBe("365596\ntrue\n");
});
