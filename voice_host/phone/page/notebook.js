// Draws the detective's notebook: what the host knows this seat has seen, beside the player's own marks.

import { byId, list, make, show, write } from "./dom.js";
import { framed } from "./look.js";

const MARKS = { "": "–", no: "✗ No", maybe: "? Maybe", yes: "✓ Yes" };
const STATUSES = { open: "", "ruled-out": "Ruled out.", solution: "This is it." };
// A longer notebook starts folded, or it would push the board out of reach.
const SHORT = 12;
let length = 0;

export function drawNotebook(notes, marks, tap) {
  show("notebook", notes.length);
  if (notes.length && notes.length !== length) {
    length = notes.length;
    byId("notebook-fold").open = length <= SHORT;
  }
  const groups = [...new Set(notes.map((note) => note.card.group))];
  list(byId("notes"), groups, (group) => make("div", {}, make("h3", {}, group), make("ul")), {
    update: (page, group) =>
      list(page.lastChild, notes.filter((note) => note.card.group === group), (note) => row(note.card, tap), {
        key: (note) => JSON.stringify(note.card),
        update: (item, note) => fill(item, note, marks[note.card.id] ?? ""),
      }),
  });
}

function row(card, tap) {
  const options = Object.entries(MARKS).map(([value, label]) => make("option", { value }, label));
  options[0].setAttribute("aria-label", "No mark");
  const mark = make("select", {}, ...options);
  mark.setAttribute("aria-label", `My mark for ${card.label}`);
  mark.onchange = () => {
    if (!tap({ name: "mark", slots: { card: card.id, mark: mark.value } })) mark.value = mark.dataset.saved;
  };
  const words = make("p", {}, make("b", {}, card.label), " ", make("small"), " ", make("small"));
  return make("li", {}, ...framed(card.id), words, mark);
}

function fill(item, note, mark) {
  item.className = note.status;
  item.querySelector(".frame")?.classList.toggle("crossed", note.status === "ruled-out");
  const [status, reason] = item.querySelectorAll("small");
  write(status, STATUSES[note.status]);
  write(reason, note.reason);
  // The eye has the line through it.
  status.classList.toggle("unseen", note.status === "ruled-out");
  // Only when the host's copy changes, so that other news cannot undo a choice on its way there.
  const select = item.lastChild;
  if (select.dataset.saved !== mark) select.value = select.dataset.saved = mark;
}
