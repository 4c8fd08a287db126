// Dresses the page: the game's mood and pictures, in the player's theme and text size.

import { make } from "./dom.js";
import { preferences } from "./preferences.js";

const root = document.documentElement;
let mood = null;
let pictures = new Map();

export function wear(look) {
  const addresses = Object.entries(look?.pictures ?? {});
  if (String(addresses) !== String([...pictures].map(([id, image]) => [id, image.getAttribute("src")]))) {
    // All are fetched at once, so which ones a phone asks for tells nothing.
    pictures = new Map(addresses.map(([id, src]) => [id, make("img", { src, alt: "", className: "picture" })]));
  }
  if ((look?.mood ?? null) !== (mood?.getAttribute("href") ?? null)) {
    mood?.remove();
    mood = look?.mood ? make("link", { rel: "stylesheet", href: look.mood, onload: applyTheme }) : null;
    if (mood) document.head.append(mood);
  }
  applyTheme();
}

function applyTheme() {
  const style = getComputedStyle(root);
  const own = matchMedia("(prefers-contrast: more)").matches ? "contrast" : style.getPropertyValue("--own-theme");
  root.dataset.theme = preferences.theme || own.trim();
  root.style.setProperty("--text-size", `${preferences.size || 100}%`);
  document.querySelector("meta[name=theme-color]").content = style.backgroundColor;
}

export const hasPicture = (id) => pictures.has(id);

// The pictures of those ids that have one. They stand beside words, so a screen reader skips them.
export const picturesOf = (...ids) => ids.filter(hasPicture).map((id) => pictures.get(id).cloneNode());

// A picture that is crossed out when `crossed`.
export function framed(id, crossed) {
  return picturesOf(id).map((picture) => make("span", { className: crossed ? "frame crossed" : "frame" }, picture));
}
