import { CHROMIUM_ADVICE, ensureChromium } from "@queenside/test-support/chromium";
import { reportMissing } from "@queenside/test-support/programs";

export default function findChromium() {
  const path = ensureChromium();
  if (path) process.env.CHROMIUM_PATH = path;
  else reportMissing(CHROMIUM_ADVICE);
}
