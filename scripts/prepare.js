// Builds the command when npm installs this repository from git. pnpm runs this hook on every
// install too, the one made by `build` included, and there it must do nothing.
import { build } from "./workspace.js";

if (process.env.npm_config_user_agent?.startsWith("npm/") && !process.env.QUEENSIDE_SETTING_UP) {
  build("cli");
}
