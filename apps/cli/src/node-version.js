// JavaScript with JSDoc types, since the set-up scripts use it before anything is installed or built.

/**
 * What to tell the user, if this Node is not one that a manifest's `engines` lists.
 * @param {string} range such as `^20.19.0 || >=22.13.0`
 * @returns {string | undefined}
 */
export function complaintAboutNode(range) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const choices = range.split(" || ").map((choice) => {
    const [leastMajor, leastMinor] = choice.replace(/^\D+/, "").split(".").map(Number);
    const isOpen = choice.startsWith(">=");
    const fits = major === leastMajor ? minor >= leastMinor : isOpen && major > leastMajor;
    return {
      fits,
      name: `${leastMajor}.${leastMinor}${isOpen ? " or later" : ` to ${leastMajor}.x`}`,
    };
  });
  if (choices.some(({ fits }) => fits)) return undefined;
  const names = choices.map(({ name }) => name).join(", or ");
  return `Queenside needs Node ${names}. This is Node ${process.versions.node}.`;
}
