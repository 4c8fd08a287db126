// Reloads a page whose files are not the host's, and hands what the player was doing to the page that follows.
// The history entry carries it, since that works with storage blocked. `link.js` wipes it at once.

export const EDITION = document.querySelector("meta[name=edition]").content;

// Another release wrote this, so any part may be missing.
export const carried = history.state ?? {};

// Once for each edition, lest a cache that serves old files keep the page reloading.
export const isOutdated = (hosts = "") => hosts !== EDITION && hosts !== carried.reloadedFor;

export function reloadFor(hosts = "", luggage) {
  history.replaceState({ ...luggage, reloadedFor: hosts }, "");
  location.reload();
}

const folds = () => [...document.querySelectorAll("details")].map((fold) => [fold.firstElementChild.textContent, fold]);

// A label holds its list's options, so a draft is never put into a list that has changed.
function fields() {
  return [...document.querySelectorAll("#join-form, #naming, #writing, .controls form")].flatMap((form) => {
    const name = form.id || form.previousElementSibling.textContent;
    const inputs = [...form.querySelectorAll("input, select")];
    return inputs.map((field, at) => [JSON.stringify([name, at, field.labels[0]?.textContent]), field]);
  });
}

const entry = (field) => (field.type === "radio" ? "checked" : "value");

// What is half typed or half chosen, and the folds that are open.
export function drafts() {
  return {
    entries: Object.fromEntries(fields().map(([key, field]) => [key, field[entry(field)]])),
    open: folds().flatMap(([label, fold]) => (fold.open ? [label] : [])),
  };
}

export function restoreDrafts({ entries = {}, open = [] } = {}) {
  for (const [key, field] of fields()) if (entries[key]) field[entry(field)] = entries[key];
  for (const [label, fold] of folds()) fold.open ||= open.includes(label);
}
