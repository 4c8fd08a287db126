// Builds and updates elements without disturbing focus. Strings only ever become text nodes.

export const byId = (id) => document.getElementById(id);

export const TEXT_LENGTH = 200;

// The host hangs up on a control character, or on half an emoji.
export const plainText = (typed) => typed.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Older browsers have no properties for a role and a name.
export function named(element, attributes) {
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return element;
}

// Rewriting equal text would make a screen reader lose its place.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function show(id, shown) {
  byId(id).hidden = !shown;
}

const keys = new WeakMap();

// Make the children of `parent` match `items`. An item whose key is unchanged keeps its element, and with
// it the focus and anything half typed.
export function list(parent, items, build, { key = JSON.stringify, update } = {}) {
  const spare = new Set(parent.children);
  const known = new Map([...spare].map((child) => [keys.get(child), child]));
  const children = items.map((item) => {
    const name = key(item);
    const child = spare.delete(known.get(name)) ? known.get(name) : build(item);
    keys.set(child, name);
    update?.(child, item);
    return child;
  });
  spare.forEach((child) => child.remove());
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export const isShown = (element) => element?.isConnected && element.getClientRects().length > 0;

// Moves an element only if it must, since a move costs it the focus.
export function place(id, parent, before = null) {
  if (byId(id).parentElement !== parent) parent.insertBefore(byId(id), before);
}

// Run `change`, which may resize everything, and leave `element` where it was on the screen.
export function keepingPlace(element, change) {
  const before = element.getBoundingClientRect().top;
  change();
  scrollBy(0, element.getBoundingClientRect().top - before);
}
