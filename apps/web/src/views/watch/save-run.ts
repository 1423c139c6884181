// A GIF, because PowerPoint, Keynote, Google Slides and Impress all play one, and none plays an SVG.
import { Player, StrategyCosts, reachOf, storyboard } from "@queenside/studio/watch";
import { plural, withCommas } from "@queenside/studio/wording";
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { download } from "../../files/download.js";
import { SLIDE, paintSlide } from "./paint-slide.js";

const COLOURS = 255;
/** GIF's disposal method that leaves a frame under the next one. */
const KEEP = 1;

/** Downloads a run as an animation, from where it stands or else from the start, and says what it holds. */
export async function saveRun(
  watched: Player,
  signal: AbortSignal,
  onProgress: (text: string) => void,
): Promise<string> {
  const { width, height } = SLIDE;
  const canvas = Object.assign(document.createElement("canvas"), SLIDE);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  const gif = GIFEncoder();
  const { search, rival } = watched;
  const { board, step, isLast } = watched.snapshot().frame;
  const measuring = new StrategyCosts(board);
  signal.addEventListener("abort", () => measuring.stop());
  if (rival) await measuring.start([search.strategy!, rival.strategy!]);
  const costs = measuring.snapshot();
  const finish = reachOf(0, search, costs, true).last;
  const from = isLast || (rival && step >= finish) ? 0 : step;
  const player = new Player(search, { rival });
  let before: Uint32Array | undefined;
  let frames = 0;
  for await (const { isFinal, ms } of storyboard(player, from, finish, signal)) {
    paintSlide(context, player, costs, isFinal);
    const { data } = context.getImageData(0, 0, width, height);
    const palette = quantize(data, COLOURS);
    const pixels = applyPalette(data, palette);
    // What has not changed is left transparent, which makes the file several times smaller.
    const now = new Uint32Array(data.buffer);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    for (let at = 0; at < now.length; at++)
      if (before?.[at] === now[at]) pixels[at] = transparentIndex;
    const transparent = before !== undefined;
    const options = { palette, delay: ms, transparent, transparentIndex, dispose: KEEP };
    gif.writeFrame(pixels, width, height, options);
    before = now;
    onProgress(`Drawing frame ${++frames}…`);
  }
  gif.finish();
  const last = player.snapshot().frame.step;
  const name = `${rival ? "race" : "run"}-${board.n}-${search.strategy ?? "trace"}.gif`;
  download(name, new Blob([gif.bytes()]), "image/gif");
  return `Saved steps ${withCommas(from)} to ${withCommas(last)}, in ${plural(frames, "frame")}.`;
}
