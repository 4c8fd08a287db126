// What has been filled in. An entry holds a field's words, a list's items or a group's keys.

export const blank = () => ({ text: "", items: [], keys: {}, notes: [] });

const partsOf = (entry) => [...entry.items, ...Object.values(entry.keys)];

export const isBlank = (entry) => !entry.text.trim() && partsOf(entry).every(isBlank);

export const notesOf = (entry) => [...entry.notes, ...partsOf(entry).flatMap(notesOf)];

export function part(group, key) {
  if (!group.keys[key]) group.keys[key] = blank();
  return group.keys[key];
}

// How each name sounds, where the writer has said.
export function soundsOf(form) {
  const cards = Object.values(form.keys).flatMap((list) => list.items);
  const pairs = cards.map(({ keys }) => [keys.name?.text.trim(), keys.sounds_like?.text.trim()]);
  return Object.fromEntries(pairs.filter(([name, sound]) => name && sound));
}
