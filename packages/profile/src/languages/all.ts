import type { Language, LanguageName } from "./language.js";

const EXTENSIONS: Record<LanguageName, RegExp> = {
  javascript: /\.[cm]?js$/i,
  typescript: /\.[cm]?ts$/i,
  python: /\.py$/i,
  java: /\.java$/i,
  c: /\.c$/,
  cpp: /\.(cpp|cc|cxx|c\+\+|c)$/i,
};

const javascript = async (): Promise<Language> =>
  (await import("./javascript/language.js")).javascript;
const cpp = async (): Promise<Language> => (await import("./cpp/language.js")).cpp;

/** Each is loaded only when a program needs it. */
export const LANGUAGES: Record<LanguageName, () => Promise<Language>> = {
  javascript,
  typescript: javascript,
  python: async () => (await import("./python/language.js")).python,
  java: async () => (await import("./java/language.js")).java,
  c: cpp,
  cpp,
};

/** The language that a file's name says it is in. */
export function languageOf(fileName: string): LanguageName | undefined {
  return (Object.keys(EXTENSIONS) as LanguageName[]).find((name) =>
    EXTENSIONS[name].test(fileName),
  );
}

/** The language of a text with no name, by lines that only one of them would have. */
export function guessLanguage(text: string): LanguageName {
  if (
    /^\s*(def \w+\s*\(|(from [\w.]+ )?import [\w., *]+$|for .+ in .+:\s*$|print\()/m.test(text) &&
    !/\bfunction\b.*\{|=>/.test(text)
  )
    return "python";
  if (/^\s*(#\s*include\b|public:|using namespace\b)|\bvector</m.test(text)) return "cpp";
  const isJava =
    /\bSystem\.out\b|^import java|\b(public|private|static) (void|int|long|boolean|List<.*>) \w+\(/m;
  return isJava.test(text) ? "java" : "javascript";
}

/** What a page's worker must run to become the guest for a language. */
export async function guestSource(language: LanguageName): Promise<string> {
  return language === "python"
    ? (await import("../generated/python-guest.js")).files["guest.py"]
    : (await import("../generated/javascript-guest.js")).files["worker-main.js"];
}
