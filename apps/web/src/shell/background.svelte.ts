/** Work that goes on while its view is out of sight. */
export interface BackgroundWork {
  /** `Counting n = 20: 43%` */
  readonly sentence: string;
  readonly show: () => void;
}

/** The shell lists this work above every view, so that it is never forgotten. */
class Background {
  work: readonly BackgroundWork[] = $state.raw([]);
}

export const background = new Background();
