import type { Attachment } from "svelte/attachments";

/** Whether an element has come on the screen yet, so that work for it can wait until then. */
export class Sight {
  hasCome = $state(false);

  readonly watch: Attachment = (element) => {
    const observer = new IntersectionObserver(
      (entries) => (this.hasCome ||= entries.some(({ isIntersecting }) => isIntersecting)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
}
