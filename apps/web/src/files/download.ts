const TIME_TO_START_MS = 60_000;

export function download(name: string, contents: Blob | string, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_START_MS);
}
