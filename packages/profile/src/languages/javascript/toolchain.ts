import { join } from "node:path";
import type { Toolchain } from "../../confinement/toolchain.js";

const knows = (flag: string): boolean => process.allowedNodeEnvironmentFlags.has(flag);

/** Node's permission model leaves a program only its working folder to write, and no processes. */
export const toolchain: Toolchain = (_, { folder, home, path }) => ({
  file: process.execPath,
  args: [
    knows("--permission") ? "--permission" : "--experimental-permission",
    ...["--allow-fs-read=*", `--allow-fs-write=${join(home, "*")}`, "--no-warnings"],
    // SQLite would write past the permission model.
    ...["--no-experimental-sqlite"].filter(knows),
    "--max-old-space-size=2048",
    // In KB, and half of the stack that Unix gives. A guard makes each frame a little larger.
    ...(process.platform === "win32" ? [] : ["--stack-size=4000"]),
    ...[join(folder, "node-main.cjs"), join(folder, "program.json"), path],
  ],
  env: { NODE_OPTIONS: "", NODE_EXTRA_CA_CERTS: "" },
});
