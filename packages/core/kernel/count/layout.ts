// The kernel's memory. Nothing is allocated: every region has a fixed place, and pages that a
// small board never touches cost nothing.
//
//   PACKINGS      256 × 16 B   swizzles that move the chosen lanes of a vector to its front
//   KEPT_BYTES    256 × u8     how many bytes each of them keeps
//   OPEN          32 × 2 × u32 each row's usable even columns and odd columns   (from the host)
//   TILE          3 × 64 × u32 the tile's sets Re, Ro and Ce                    (from the host)
//   SLICES        64 × 16 B    the sets Ce that have weight with the current Re
//   SOURCES       17 × u32     for each row of the frontier, its place in a block of the lists
//   ATTACKS       17² × 32 B   for each pair of rows of the frontier, how one attacks the other
//   SIZES         17 × u32     bytes in use in each array of each level of the frontier
//   PENDING       2 × u32[]    first-phase placements on their way into the lists
//   DIRECTORY     2 × 64² × 8 B  where each first-phase list starts and ends
//   FRONTIER      17 levels    the states of the second phase (below)
//   TABLE         2^15 entries tallies, by slice and set of odd columns
//   COLUMN_SETS   2 × 2^15 × u16   the set that each entry of a slice stands for
//   COLUMN_KEYS   2 × 2^15 × u16   that set's key, for the weights of an even board
//   WEIGHTS       8 × 2^15 × u16   the weight of each entry of a slice
//   LISTS         32 MB        first-phase placements, kept for the length of a tile
//
// A state at level L has L rows left to fill. Each field is an array of its own, so one vector
// holds that field for eight states:
//
//   level 3   key ████████░░   row 1 ████████░░   row 2 ████████░░   row 3 ████████░░  ← filled next
//   level 2   key █████░░░░░   row 1 █████░░░░░   row 2 █████░░░░░
//   level 1   key ███████░░░   row 1 ███████░░░
//   level 0   key ██████░░░░   finished placements, to tally or to look up
//
//   row, 16 bits   the odd columns still free in that row
//   key, 16 bits   [ slice within the batch | odd columns used so far ]

export const VECTOR: usize = 16;
export const LANES: i32 = 8;
export const LEVELS: usize = 17;
/** The most sets along one edge of a tile. */
export const TILE_EDGE: usize = 64;
export const TABLE_ENTRIES: usize = 1 << 15;
export const PENDING_CAPACITY: usize = 256;

/** Bytes of states in one array of the frontier. The busy levels then fit the first-level cache. */
export const LEVEL_CAPACITY: usize = 4096;
/** The extra bytes take a whole vector written at the end, and spread arrays over cache sets. */
export const FIELD_STRIDE: usize = LEVEL_CAPACITY + 192;
export const LEVEL_STRIDE: usize = FIELD_STRIDE * LEVELS;

/** The compiler keeps its own data below this. */
export const PACKINGS: usize = 4096;
export const KEPT_BYTES: usize = PACKINGS + 256 * VECTOR;
export const OPEN: usize = KEPT_BYTES + 256;
export const TILE: usize = OPEN + 32 * 2 * 4;
export const SLICES: usize = TILE + 3 * TILE_EDGE * 4;
export const SOURCES: usize = SLICES + TILE_EDGE * 16;
export const ATTACKS: usize = SOURCES + 128;
export const SIZES: usize = ATTACKS + LEVELS * LEVELS * 32;
export const PENDING: usize = SIZES + 128;
export const DIRECTORY: usize = 1 << 16;
export const FRONTIER: usize = DIRECTORY + 2 * TILE_EDGE * TILE_EDGE * 8;
export const TABLE: usize = FRONTIER + LEVELS * LEVEL_STRIDE;
export const COLUMN_SETS: usize = TABLE + TABLE_ENTRIES * 4;
export const COLUMN_KEYS: usize = COLUMN_SETS + 2 * TABLE_ENTRIES * 2;
export const WEIGHTS: usize = COLUMN_KEYS + 2 * TABLE_ENTRIES * 2;
export const LISTS: usize = WEIGHTS + 8 * TABLE_ENTRIES * 2;
export const MEMORY_END: usize = LISTS + (32 << 20);
