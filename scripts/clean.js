// Empties a package's output, so that the build of a deleted file is never published.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
