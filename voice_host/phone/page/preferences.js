// What this device remembers of how its owner likes the page. An empty value is the default.

import { byId, keepingPlace } from "./dom.js";

function stored() {
  try {
    return JSON.parse(localStorage.getItem("preferences"));
  } catch {
    return null;
  }
}

const DEFAULTS = { theme: "", size: "", secrets: "", pace: "", advised: "", seat: "" };

export const preferences = { ...DEFAULTS, ...stored() };

export function prefer(name, value) {
  preferences[name] = value;
  try {
    localStorage.setItem("preferences", JSON.stringify(preferences));
  } catch {
    // With storage blocked, the choice lasts until the player reloads the page.
  }
}

export function offerPreferences(changed) {
  for (const field of byId("preferences").elements) {
    field.value = preferences[field.name];
    field.onchange = () => {
      prefer(field.name, field.value);
      keepingPlace(field, changed);
    };
  }
}
