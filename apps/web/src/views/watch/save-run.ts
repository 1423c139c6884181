// A GIF, because PowerPoint, Keynote, Google Slides and Impress all play one, and none plays an SVG.
import type { Position } from "@queenside/studio/play";
import { type Search, storyboard } from "@queenside/studio/watch";
import { plural, withCommas } from "@queenside/studio/wording";
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { download } from "../../files/download.js";
import { SLIDE, paintScene } from "./paint-scene.js";

const COLOURS = 255;
/** GIF's disposal method that leaves a frame under the next one. */
const KEEP = 1;

/** Downloads a run as an animation, from a step on, and says what it holds. */
export async function saveRun(
  search: Search,
  position: Position,
  from: number,
  signal: AbortSignal,
  onProgress: (text: string) => void,
): Promise<string> {
  const { width, height } = SLIDE;
  const canvas = Object.assign(document.createElement("canvas"), SLIDE);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  const gif = GIFEncoder();
  const options = { mostUnfolded: 40, mostWaiting: position.n <= 8 ? position.n : 2 };
  let before: Uint32Array | undefined;
  let [frames, last] = [0, from];
  for await (const scene of storyboard(search, from, options, signal)) {
    paintScene(context, position, scene);
    const { data } = context.getImageData(0, 0, width, height);
    const palette = quantize(data, COLOURS);
    const pixels = applyPalette(data, palette);
    // What has not changed is left transparent, which makes the file several times smaller.
    const now = new Uint32Array(data.buffer);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    for (let at = 0; at < now.length; at++)
      if (before?.[at] === now[at]) pixels[at] = transparentIndex;
    const transparent = before !== undefined;
    gif.writeFrame(pixels, width, height, {
      palette,
      delay: scene.ms,
      transparent,
      transparentIndex,
      dispose: KEEP,
    });
    [before, last] = [now, scene.frame.step];
    onProgress(`Drawing frame ${++frames}…`);
  }
  gif.finish();
  download(
    `run-${position.n}-${search.strategy ?? "trace"}.gif`,
    new Blob([gif.bytes()]),
    "image/gif",
  );
  return `Saved steps ${withCommas(from)} to ${withCommas(last)}, in ${plural(frames, "frame")}.`;
}
