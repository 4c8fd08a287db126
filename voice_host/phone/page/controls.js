// Draws the moves and questions on offer: a button each, or a small form where there are blanks to fill.

import { byId, list, make, show } from "./dom.js";

const TEXT_LENGTH = 200;

export function drawControls(page, tap) {
  const { moves = [], questions = [], player } = page ?? {};
  show("play", moves.length || questions.length);
  show("no-moves", !moves.length);
  show("ask", questions.length);
  // The key names the player, so that nothing half typed is passed on with the phone.
  const key = (control) => JSON.stringify([player, control]);
  const build = (control) => (control.blanks.length ? form(control, tap) : button(control, tap));
  list(byId("moves"), moves, build, { key });
  list(byId("questions"), questions, build, { key });
}

function button({ label, intent }, tap) {
  return make("li", {}, make("button", { onclick: () => tap(intent) }, label));
}

function form({ label, intent, blanks }, tap) {
  const fields = blanks.map((blank) => (blank.options.length ? choice(blank) : typed(blank)));
  const labels = fields.map(({ element }, index) => make("label", {}, blanks[index].label, element));
  const summary = make("summary", {}, label);
  const sheet = make("form", {}, ...labels, make("button", { className: "primary" }, label));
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
