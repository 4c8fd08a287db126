// Draws the moves and questions on offer: a button each, or a small form where there are blanks to fill.

import { byId, list, make, show, write } from "./dom.js";
import { framed, hasPicture, picturesOf } from "./look.js";

const TEXT_LENGTH = 200;
// Beyond this many, a list is quicker than pictures.
const MOST_TILES = 8;

export function drawControls(page, { shared, reply = "", pushToTalk }, { tap, ask }) {
  const { moves = [], questions = [], player } = page ?? {};
  show("play", moves.length || questions.length);
  write(byId("play-heading"), shared ? `${player}'s move` : "Your move");
  show("reply", reply);
  write(byId("reply"), reply);
  show("no-moves", !moves.length);
  show("talk", pushToTalk);
  show("ask", questions.length);
  // The key names the player, so that nothing half typed is passed on with the phone.
  const key = (control) => JSON.stringify([player, control]);
  list(byId("moves"), moves, (control) => build(control, tap), { key });
  list(byId("questions"), questions, (control) => build(control, ask), { key });
}

// While the envelope is open, the tiles show what the notebook has ruled out.
export function crossOutTiles(notes) {
  for (const tile of document.querySelectorAll(".tiles label")) {
    const out = notes.some((note) => note.card.id === tile.dataset.card && note.status === "ruled-out");
    tile.classList.toggle("ruled-out", out);
    tile.querySelector(".frame").classList.toggle("crossed", out);
    if (out) tile.firstChild.setAttribute("aria-description", "Ruled out");
    else tile.firstChild.removeAttribute("aria-description");
  }
}

export function drawChoices(choices, choose) {
  list(byId("choices"), choices, (control) => build(control, choose));
}

function build(control, tap) {
  const { label, intent, blanks } = control;
  const named = picturesOf(...Object.values(intent.slots));
  const face = [...(named.length ? named : picturesOf(intent.name)), make("span", {}, label)];
  if (blanks.length) return form(control, face, tap);
  return make("li", {}, make("button", { onclick: () => tap(intent) }, ...face));
}

function form({ label, intent, blanks }, face, tap) {
  const fields = blanks.map(field);
  const summary = make("summary", {}, ...face);
  const submit = make("button", { className: "primary" }, ...picturesOf("yes"), make("span", {}, label));
  const sheet = make("form", {}, ...fields.map(({ element }) => element), submit);
  const fold = make("details", {}, summary, sheet);
  sheet.onsubmit = (event) => {
    event.preventDefault();
    const filled = Object.fromEntries(fields.map(({ value }, index) => [blanks[index].slot, value()]));
    if (!tap({ name: intent.name, slots: { ...intent.slots, ...filled } })) return;
    summary.focus({ preventScroll: true });
    fold.open = false;
    sheet.reset();
  };
  return make("li", { className: "wide" }, fold);
}

function field(blank) {
  const { options, label } = blank;
  if (options.length && options.length <= MOST_TILES && options.every(({ value }) => hasPicture(value))) {
    return tiles(blank);
  }
  const { element, value } = options.length ? choice(blank) : typed(blank);
  return { element: make("label", {}, label, element), value };
}

function tiles({ slot, label, options }) {
  const alone = options.length === 1;
  const radios = options.map(() => make("input", { type: "radio", name: slot, required: true, defaultChecked: alone }));
  const faces = options.map(({ value, label }, at) => make("label", {}, radios[at], ...framed(value), label));
  faces.forEach((face, at) => (face.dataset.card = options[at].value));
  const element = make("fieldset", {}, make("legend", {}, label), make("div", { className: "tiles" }, ...faces));
  return { element, value: () => options[radios.findIndex((radio) => radio.checked)].value };
}

// Options go by position, since a form would turn the number 21 into text.
function choice({ options }) {
  const prompt = options.length > 1 ? [make("option", { value: "" }, "Choose…")] : [];
  const offered = options.map(({ label }, index) => make("option", { value: index }, label));
  const element = make("select", { required: true }, ...prompt, ...offered);
  return { element, value: () => options[element.value].value };
}

function typed({ slot }) {
  const element = make("input", { required: true, autocomplete: "off", maxLength: TEXT_LENGTH });
  if (slot !== "number") return { element, value: () => element.value.replace(/\p{Cc}/gu, " ").trim() };
  Object.assign(element, { inputMode: "numeric", pattern: "[0-9]{1,9}", title: "A whole number" });
  return { element, value: () => Number(element.value) };
}
