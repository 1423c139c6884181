/** The pixels that stand above a view's picture, from which the rest of the first screen follows. */
export const heights = $state({ shell: 0, intro: 0 });
