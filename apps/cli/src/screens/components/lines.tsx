import { Box, Transform } from "ink";
import type { ReactElement } from "react";
import { toAscii } from "../drawing/ascii.js";
import { type Size, clip } from "../drawing/text.js";
import { useTheme } from "./theme-context.js";

interface LinesProps extends Size {
  lines: readonly string[];
}

/**
 * Styled lines in an area of a fixed size, cut to fit.
 *
 * Ink keeps the measurements of every `<Text>` that it has ever seen, so counters drawn with it
 * would take more memory on each frame. Here it measures blank lines, which are then replaced.
 */
export function Lines({ lines, width, height }: LinesProps): ReactElement {
  const { ascii } = useTheme();
  const lineAt = (_: string, index: number): string => {
    const line = lines[index] ?? "";
    return ascii ? clip(toAscii(line), width, "~") : clip(line, width);
  };
  return (
    <Box width={Math.max(1, width)} height={Math.max(0, height)} flexShrink={0}>
      {height > 0 && <Transform transform={lineAt}>{" \n".repeat(height).slice(0, -1)}</Transform>}
    </Box>
  );
}
