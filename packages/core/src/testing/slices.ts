/** Slices of the colour split on large empty boards: n, Re, Ro, Ce, and the sum that the twin finds. */
export const LARGE_SLICES = [
  [22, 0x0247, 0x0546, 0x029c, 99432n],
  [23, 0x088f, 0x018e, 0x08d5, 83584n],
  [24, 0x01bc, 0x01e3, 0x0467, 4818276n],
  [25, 0x0736, 0x0137, 0x0fa1, 1366904n],
  [26, 0x0873, 0x1c0d, 0x12d1, 10412640n],
  [27, 0x2c53, 0x0956, 0x3097, 24073376n],
  [28, 0x05bb, 0x06f9, 0x1f98, 1688424n],
  [29, 0x1f53, 0x1cea, 0x3a37, 212272944n],
  [30, 0x16e0, 0x30d1, 0x20e5, 2032756896n],
  [31, 0x3559, 0x0ae6, 0x5969, 21873276896n],
  [32, 0x1b6e, 0x676a, 0x51ed, 36639632760n],
];

export const tileOf = (evenRows, oddRows, evenColumns) => ({
  evenRows: [evenRows],
  oddRows: [oddRows],
  evenColumns: [evenColumns],
});
