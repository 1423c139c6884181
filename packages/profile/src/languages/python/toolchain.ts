import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Toolchain } from "../../confinement/toolchain.js";
import { MESSAGE_MARK } from "../../run/protocol.js";

export const toolchain: Toolchain = (build, { folder }) => {
  writeFileSync(join(folder, "build.json"), JSON.stringify(build));
  return {
    file: process.platform === "win32" ? "python" : "python3",
    args: ["-B", join(folder, "launcher.py"), join(folder, "build.json"), MESSAGE_MARK],
    // Otherwise a set of strings has another order in each process.
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
  };
};
