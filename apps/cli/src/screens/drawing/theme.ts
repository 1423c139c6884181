import { Chalk } from "chalk";

export type Paint = (text: string) => string;

export interface Look {
  /** How many colours the terminal shows. Bold and inverse need none. */
  colours: 0 | 16 | 256;
  ascii: boolean;
}

export interface Theme extends Look {
  strong: Paint;
  muted: Paint;
  accent: Paint;
  good: Paint;
  bad: Paint;
  warm: Paint;
  /** The current tab, line or choice. */
  selected: Paint;
}

/**
 * Mid-tones of the 256-colour palette. Each has a contrast above 3.5 to 1 on both white and
 * near-black, so the app need not know the terminal's background.
 */
const MID_TONES = { muted: 244, accent: 32, good: 29, bad: 167, warm: 166 } as const;

const chalk = new Chalk({ level: 2 });
const unpainted: Paint = (text) => text;

export function createTheme(look: Look): Theme {
  const { bold: strong, inverse } = chalk;
  if (look.colours === 256) {
    return {
      ...look,
      strong,
      muted: chalk.ansi256(MID_TONES.muted),
      accent: chalk.ansi256(MID_TONES.accent),
      good: chalk.ansi256(MID_TONES.good),
      bad: chalk.ansi256(MID_TONES.bad),
      warm: chalk.ansi256(MID_TONES.warm),
      selected: chalk.bgAnsi256(25).ansi256(231).bold,
    };
  }
  const tint = (paint: Paint): Paint => (look.colours === 0 ? unpainted : paint);
  return {
    ...look,
    strong,
    muted: unpainted,
    accent: tint(chalk.cyan),
    good: tint(chalk.green),
    bad: tint(chalk.red),
    warm: tint(chalk.magenta),
    selected: inverse,
  };
}

/** What the environment says that the terminal can show. `depth` is in bits, as Node gives it. */
export function detectLook(env: NodeJS.ProcessEnv, depth: number): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // The Linux console and real VT terminals speak UTF-8 or not, but have no chess glyphs.
  const plainTerminal = /^(linux|vt\d+|ansi)$/.test(env.TERM ?? "");
  const ascii = env.QUEENSIDE_ASCII
    ? env.QUEENSIDE_ASCII !== "0"
    : plainTerminal || (Boolean(locale) && !/utf-?8/i.test(locale ?? ""));
  const colours = env.NO_COLOR || depth < 4 ? 0 : depth < 8 ? 16 : 256;
  return { ascii, colours };
}

/** Text in two colours of the 256-colour palette. Boards make too many of these to use chalk. */
export function inColours(text: string, ink: number, paper: number): string {
  return `\x1b[38;5;${ink};48;5;${paper}m${text}`;
}

export const END_COLOURS = "\x1b[39;49m";
