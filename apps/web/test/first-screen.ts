/** Runs in the page. The marked parts that are missing, or not wholly on the first screen. */
export function faultsOfFirstScreen() {
  const parts = [...document.querySelectorAll("[data-first]")];
  const missing = ["picture", "control", "verdict"].filter(
    (name) => !parts.some((part) => part.dataset.first === name && part.checkVisibility()),
  );
  const outside = parts.flatMap((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const isInside = top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
    return isInside && scrollY === 0 ? [] : `${part.dataset.first} ends at ${right}, ${bottom}`;
  });
  return [...missing.map((name) => `no ${name}`), ...outside];
}
