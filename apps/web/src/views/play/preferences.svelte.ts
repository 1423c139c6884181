/** How Play draws the board. They outlast a visit to another view. */
export const preferences = $state({ showsAttacks: true, showsLetters: false });
