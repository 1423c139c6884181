import { type PictureReading, readPicture } from "@queenside/core/puzzles";

export interface Screenshot {
  readonly reading: PictureReading;
  /** The board as it was in the picture, as a URL. */
  readonly crop: string;
}

/** A larger picture is scaled down as it is drawn. Some phones' canvases hold little more. */
const MOST_PIXELS = 12_000_000;
const CROP_SIZE = 480;

export async function readScreenshot(file: Blob): Promise<Screenshot> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("The browser could not decode that picture. Try a PNG or a JPEG.");
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const whole = contextOf(width, height);
  whole.drawImage(picture, 0, 0, width, height);
  picture.close();
  const reading = readPicture(whole.getImageData(0, 0, width, height));

  const { left, top, width: across, height: down } = reading.box;
  const crop = contextOf(CROP_SIZE, CROP_SIZE);
  crop.drawImage(whole.canvas, left, top, across, down, 0, 0, CROP_SIZE, CROP_SIZE);
  return { reading, crop: crop.canvas.toDataURL() };
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
}
