/** Outlines in a square of 20 by 20. */
export const ICONS = {
  play: "M7 4.5v11l9-5.5z",
  pause: "M7 5v10M13 5v10",
  stop: "M6 6h8v8H6z",
  back: "M12 5l-5 5 5 5",
  forward: "M8 5l5 5-5 5",
  start: "M5 5v10M14 5l-5 5 5 5",
  skip: "M15 5v10M6 5l5 5-5 5",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  fit: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
  close: "M5 5l10 10M15 5L5 15",
  tick: "M4 10.5l4 4 8-9",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3",
  link: "M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
  about: "M2.5 10a7.5 7.5 0 1 0 15 0 7.5 7.5 0 0 0-15 0M10 9.5v4M10 6.5v.1",
  bin: "M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10",
  down: "M6 8l4 4 4-4",
  save: "M10 3v10M6 9l4 4 4-4M4 17h12",
  moon: "M16.5 11.5a6.7 6.7 0 1 1-8-8 5.5 5.5 0 0 0 8 8z",
  sun: "M7 10a3 3 0 1 0 6 0 3 3 0 0 0-6 0M10 2v2M10 16v2M2 10h2M16 10h2M4.3 4.3l1.5 1.5M14.2 14.2l1.5 1.5M4.3 15.7l1.5-1.5M14.2 5.8l1.5-1.5",
};

export type IconName = keyof typeof ICONS;
