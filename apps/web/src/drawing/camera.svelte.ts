import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Attachment } from "svelte/attachments";

/** Pan and zoom for one picture. A plain wheel or one finger scrolls the page until it is zoomed. */
export class Camera {
  transform: ZoomTransform = $state.raw(zoomIdentity);

  readonly behaviour = zoom<HTMLElement, unknown>()
    .duration(0)
    .clickDistance(4)
    .filter((event: Event) => this.takes(event))
    .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => (this.transform = event.transform));

  private selection: Selection<HTMLElement, unknown, null, undefined> | undefined;

  get isHome(): boolean {
    const { k, x, y } = this.transform;
    return k === 1 && x === 0 && y === 0;
  }

  readonly attach: Attachment<HTMLElement> = (element) => {
    const selection = (this.selection = select(element));
    selection.call(this.behaviour).on("dblclick.zoom", null);
    return () => selection.on(".zoom", null);
  };

  /** Zooms about a point of the screen, or about the middle. */
  zoomBy(factor: number, about?: [x: number, y: number]): void {
    if (this.selection) this.behaviour.scaleBy(this.selection, factor, about);
  }

  /** Brings a point of the unzoomed picture to the middle. */
  centre(x: number, y: number): void {
    if (this.selection) this.behaviour.translateTo(this.selection, x, y);
  }

  /** Keeps the same part in sight when the picture's size changes by a factor. */
  stretch(factor: number): void {
    const { k, x, y } = this.transform;
    const stretched = zoomIdentity.translate(x * factor, y * factor).scale(k);
    if (this.selection) this.behaviour.transform(this.selection, stretched);
  }

  goHome(): void {
    if (this.selection) this.behaviour.transform(this.selection, zoomIdentity);
  }

  private takes(event: Event): boolean {
    if (event instanceof WheelEvent) return event.ctrlKey || event.metaKey || !this.isHome;
    if (event instanceof MouseEvent) return event.button === 0;
    return (event as TouchEvent).touches.length > 1 || !this.isHome;
  }
}
