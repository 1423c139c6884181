import { createContext, useContext } from "react";
import { type Theme, createTheme } from "../drawing/theme.js";

export const ThemeContext = createContext(createTheme({ colours: 0, ascii: true }));

export function useTheme(): Theme {
  return useContext(ThemeContext);
}
