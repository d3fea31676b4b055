import { effect, signal } from "@preact/signals";
import { readLocal, writeLocal } from "./storage.ts";

const THEME_KEY = "shufflelab.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function preferredTheme(): "light" | "dark" {
  const chosen = readLocal(THEME_KEY);
  return chosen === "light" || chosen === "dark" ? chosen : systemIsDark.matches ? "dark" : "light";
}

export const theme = signal(preferredTheme());

export function toggleTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  writeLocal(THEME_KEY, theme.value);
}

export function refreshTheme(): void {
  theme.value = preferredTheme();
}

systemIsDark.addEventListener("change", refreshTheme);
addEventListener("storage", ({ key }) => key === THEME_KEY && refreshTheme());
effect(() => void (document.documentElement.dataset.theme = theme.value));
