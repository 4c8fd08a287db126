// Draws the moves and questions on offer: a button each, or a small form where there are blanks to fill.

import { byId, list, make, plainText, TEXT_LENGTH, write } from "./dom.js";
import { framed, hasPicture, picturesOf } from "./look.js";
import { noteTurnCame, settling } from "./taps.js";

// Beyond this many, a list is quicker than tiles.
const MOST_TILES = 12;
// These say nothing by themselves, or cannot be taken back.
const ANSWERS = ["yes", "no", "answer", "searcher", "show", "play_again", "new_game"];

// A form that is half filled in outlasts a pause, but not its player's turn.
let forms = { turn: null, built: new Map() };

// `asked` is the question that they answer, if any. A new one gets new buttons, even with the same words.
export function drawMoves(moves, { turn, asked }, tap) {
  if (forms.turn !== turn) forms = { turn, built: new Map() };
  const isAnswer = (control) => ANSWERS.includes(control.intent.name);
  const key = (control) => JSON.stringify([turn, control, isAnswer(control) && asked]);
  const buildOnce = (control) => {
    const item = forms.built.get(key(control)) ?? build(control, control.instead ?? tap, isAnswer(control));
    if (control.blanks.length) forms.built.set(key(control), item);
    return item;
  };
  if (moves.length && !byId("moves").children.length) noteTurnCame();
  list(byId("moves"), moves, buildOnce, { key });
}

export function drawQuestions(questions, player, ask) {
  // The key names the player, so that nothing half chosen is passed on with the phone.
  const key = (control) => JSON.stringify([player, control]);
  list(byId("questions"), questions, (control) => build(control, ask), { key });
}

// While the envelope is open, the tiles show what the notebook has ruled out.
export function crossOutTiles(notes) {
  for (const tile of document.querySelectorAll(".tiles label")) {
    const out = notes.some((note) => note.card.id === tile.dataset.card && note.status === "ruled-out");
    tile.classList.toggle("ruled-out", out);
    tile.querySelector(".frame")?.classList.toggle("crossed", out);
    if (out) tile.firstChild.setAttribute("aria-description", "Ruled out");
    else tile.firstChild.removeAttribute("aria-description");
  }
}

export function drawChoices(choices, question, choose) {
  write(byId("lobby-question"), question);
  const key = (control) => JSON.stringify([question, control]);
  list(byId("choices"), choices, (control) => build(control, choose, true), { key });
}

function build(control, tap, isAnswer) {
  const { label, intent, blanks, note, secret } = control;
  const named = picturesOf(...(secret ? [secret.value] : Object.values(intent.slots)));
  const face = [...(named.length ? named : picturesOf(intent.name)), make("span", {}, secret?.label ?? label)];
  if (blanks.length) return form(control, face, tap);
  const button = make("button", { onclick: () => tap(intent) }, ...face, ...(note ? [" ", make("small", {}, note)] : []));
  button.classList.toggle("falls-short", Boolean(control.falls_short));
  return make("li", {}, isAnswer ? settling(button) : button);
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
    if (!tap({ name: intent.name, slots: { ...intent.slots, ...filled } }, (taken) => taken && sheet.reset())) return;
    summary.focus({ preventScroll: true });
    fold.open = false;
  };
  // The fields are reset only after this event.
  sheet.onreset = () => setTimeout(() => sheet.querySelectorAll("select").forEach((select) => select.onchange()));
  return make("li", { className: "wide" }, fold);
}

function field(blank) {
  const { options, label } = blank;
  if (options.length && options.length <= MOST_TILES) return tiles(blank);
  const { element, value } = options.length ? choice(blank) : typed(blank);
  return { element: make("label", {}, label, element), value };
}

function tiles({ slot, label, options }) {
  const alone = options.length === 1;
  const radios = options.map(() => make("input", { type: "radio", name: slot, required: true, defaultChecked: alone }));
  const pictured = options.every(({ value }) => hasPicture(value));
  const face = ({ value, label }) => [...(pictured ? framed(value) : []), make("span", {}, label)];
  const faces = options.map((option, at) => make("label", {}, radios[at], ...face(option)));
  faces.forEach((face, at) => (face.dataset.card = options[at].value));
  const element = make("fieldset", {}, make("legend", {}, label), make("div", { className: "tiles" }, ...faces));
  return { element, value: () => options[radios.findIndex((radio) => radio.checked)].value };
}

// Options go by position, since a form would turn the number 21 into text.
function choice({ options }) {
  const offered = options.map(({ label }, index) => make("option", { value: index }, label));
  const select = make("select", { required: true }, make("option", { value: "" }, "Choose…"), ...offered);
  // A closed list cuts a long name off, so the name is written over it, where it can wrap.
  const element = make("span", { className: "picker" }, select);
  const relabel = () => (element.dataset.chosen = select.selectedOptions[0].textContent);
  select.onchange = relabel;
  relabel();
  return { element, value: () => options[select.value].value };
}

function typed({ slot }) {
  const element = make("input", { required: true, autocomplete: "off", maxLength: TEXT_LENGTH });
  if (slot !== "number") return { element, value: () => plainText(element.value) };
  Object.assign(element, { inputMode: "numeric", pattern: "[0-9]{1,9}", title: "A whole number" });
  return { element, value: () => Number(element.value) };
}
