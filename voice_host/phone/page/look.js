// Dresses the page: the game's mood and pictures, in the player's theme and text size.

import { make } from "./dom.js";
import { preferences } from "./preferences.js";

const root = document.documentElement;
let mood = null;
let pictures = new Map();
// A file did not come, as when the host stops or the Wi-Fi drops just as a game begins.
let torn = false;

const tear = () => (torn = true);
const sheet = (href) => make("link", { rel: "stylesheet", href, onload: applyTheme, onerror: tear });
const picture = (src) => make("img", { src, alt: "", className: "picture", onerror: tear });

export function wear(look) {
  const addresses = Object.entries(look?.pictures ?? {});
  if (String(addresses) !== String([...pictures].map(([id, image]) => [id, image.getAttribute("src")]))) {
    // All are fetched at once, so which ones a phone asks for tells nothing.
    pictures = new Map(addresses.map(([id, src]) => [id, picture(src)]));
  }
  if ((look?.mood ?? null) !== (mood?.getAttribute("href") ?? null)) {
    mood?.remove();
    mood = look?.mood ? sheet(look.mood) : null;
    if (mood) document.head.append(mood);
  }
  applyTheme();
}

// A browser never asks twice by itself. Call this when the host is known to be there.
export function mend() {
  if (!torn) return;
  torn = false;
  for (const image of [...pictures.values(), ...document.querySelectorAll("img.picture")]) {
    if (image.complete && !image.naturalWidth) image.setAttribute("src", image.getAttribute("src"));
  }
  // The mood has pictures of its own, whose loss cannot be seen from here. The next `wear` fetches it afresh.
  mood?.remove();
  mood = null;
}

function applyTheme() {
  const style = getComputedStyle(root);
  const own = matchMedia("(prefers-contrast: more)").matches ? "contrast" : style.getPropertyValue("--own-theme");
  root.dataset.theme = preferences.theme || own.trim();
  root.style.setProperty("--text-size", `${preferences.size || 100}%`);
  document.querySelector("meta[name=theme-color]").content = style.backgroundColor;
}

const copy = (image) => Object.assign(image.cloneNode(), { onerror: tear });

export const hasPicture = (id) => pictures.has(id);

// The pictures of those ids that have one. They stand beside words, so a screen reader skips them.
export const picturesOf = (...ids) => ids.filter(hasPicture).map((id) => copy(pictures.get(id)));

// A picture that is crossed out when `crossed`.
export function framed(id, crossed) {
  return picturesOf(id).map((image) => make("span", { className: crossed ? "frame crossed" : "frame" }, image));
}

// A message under its pictures. One that names more things than this is a list, and reads better without.
const MOST_PICTURES = 5;

export function strip(about, isCrossed = () => false) {
  const pictures = about.flatMap((id) => framed(id, isCrossed(id)));
  return pictures.length && pictures.length <= MOST_PICTURES ? [make("div", { className: "strip" }, ...pictures)] : [];
}

export const told = ({ text, about }) => make("div", { className: "told" }, ...strip(about), make("p", {}, text));
