// Draws the detective's notebook: what the host knows this seat has seen, beside the player's own marks.

import { byId, list, make, show, write } from "./dom.js";
import { framed } from "./look.js";

const MARKS = { "": "–", no: "✗ No", maybe: "? Maybe", yes: "✓ Yes" };
const STATUSES = { open: "", "ruled-out": "Ruled out.", solution: "This is it." };
// A longer notebook starts folded, or it would push the board out of reach. A story is played from its notes.
const SHORT = 12;
let drawn = null;

export function drawNotebook(notes, { saved, unsaved, table }, mark) {
  show("notebook", notes.length);
  write(byId("notebook-name"), table?.together ? "Our notes" : "My notebook");
  const shape = JSON.stringify([notes.length, table?.is_story]);
  if (notes.length && shape !== drawn) {
    drawn = shape;
    byId("notebook-fold").open = table.is_story || notes.length <= SHORT;
  }
  const groups = [...new Set(notes.map((note) => note.card.group))];
  list(byId("notes"), groups, (group) => make("div", {}, make("h3", {}, group), make("ul")), {
    update: (page, group) =>
      list(page.lastChild, notes.filter((note) => note.card.group === group), (note) => row(note.card, mark), {
        key: (note) => JSON.stringify(note.card),
        update: (item, note) => fill(item, note, unsaved[note.card.id] ?? saved[note.card.id] ?? "", note.card.id in unsaved),
      }),
  });
}

// A game's mood shows either the list or the stamp, which a child taps to go round the marks.
function row(card, mark) {
  const signs = Object.keys(MARKS);
  const options = signs.map((value) => make("option", { value }, MARKS[value]));
  options[0].setAttribute("aria-label", "No mark");
  const select = make("select", { onchange: () => mark(card.id, select.value) }, ...options);
  select.setAttribute("aria-label", `My mark for ${card.label}`);
  const onclick = () => mark(card.id, signs[(signs.indexOf(select.value) + 1) % signs.length]);
  const words = make("p", {}, make("b", {}, card.label), " ", make("small"), " ", make("small"));
  const said = make("ul", { className: "testimony" });
  const warning = make("em", {}, "Not saved yet");
  return make("li", {}, ...framed(card.id), words, warning, select, make("button", { className: "stamp", onclick }), said);
}

function fill(item, note, mark, isUnsaved) {
  item.className = note.status;
  item.classList.toggle("unsaved", isUnsaved);
  item.querySelector("em").hidden = !isUnsaved;
  item.querySelector(".frame")?.classList.toggle("crossed", note.status === "ruled-out");
  const [status, reason] = item.querySelectorAll("small");
  write(status, STATUSES[note.status]);
  write(reason, note.reason);
  list(item.querySelector(".testimony"), note.said, (words) => make("li", {}, words));
  // The eye has the line through it.
  status.classList.toggle("unseen", note.status === "ruled-out");
  const [select, stamp] = item.querySelectorAll("select, button");
  // Only on a change, so that other news cannot close a list that is open.
  if (select.value !== mark) select.value = mark;
  stamp.dataset.mark = mark;
  stamp.setAttribute("aria-label", `${note.card.label}: ${mark ? `marked ${mark}` : "no mark"}. Change`);
}
