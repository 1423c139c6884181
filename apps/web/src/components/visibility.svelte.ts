import type { Attachment } from "svelte/attachments";

/** Whether an element has come on the screen yet, so that work for it can wait until then. */
export class Visibility {
  wasSeen = $state(false);

  readonly watch: Attachment = (element) => {
    const observer = new IntersectionObserver(
      (entries) => (this.wasSeen ||= entries.some(({ isIntersecting }) => isIntersecting)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
}
