// Draws the fields that the program describes, and puts each remark beside its own.

import { make, named, write } from "./dom.js";
import { blank, isBlank, notesOf, part } from "./entries.js";

// By entry, and by control: the element that takes the focus, and the one that holds its remarks.
const drawn = new WeakMap();
let serial = 0;
const newId = () => `field-${(serial += 1)}`;

const capital = (words) => words[0].toUpperCase() + words.slice(1);

function button(words, about, onclick) {
  return named(make("button", { onclick }, words), { "aria-label": `${words}: ${about}` });
}

// `place` has the field's `name` in full, the `on` that holds what to call back, and any `buttons` for its row.
export function draw(field, entry, place) {
  return ({ list: drawList, group: drawGroup }[field.kind] ?? drawWords)(field, entry, place);
}

function controlFor(field) {
  if (field.kind === "prose") return make("textarea", { rows: field.key === "story" ? 4 : 2 });
  if (field.kind === "line") return make("input", { autocomplete: "off" });
  const options = field.choices.map((choice) => make("option", { value: choice }, capital(choice)));
  return make("select", {}, make("option", { value: "" }, "Let the host choose"), ...options);
}

function drawWords(field, entry, { name, on, label = field.label, buttons = [], withExample = true }) {
  const control = Object.assign(controlFor(field), { id: newId(), value: entry.text });
  const example = field.example && withExample ? `For example: ${field.example}` : "";
  const advice = make("p", { id: newId(), className: "quiet" }, `${field.advice} ${example}`.trim());
  const remark = make("p", { id: newId(), className: "remark" });
  named(control, { "aria-label": name, "aria-describedby": `${remark.id} ${advice.id}` });
  control.oninput = () => {
    // Half an emoji cannot be written to a file.
    entry.text = control.value.replace(/\p{Cs}/gu, "");
    on.change();
  };
  drawn.set(entry, { control, remark }).set(control, drawn.get(entry));
  const hear = field.kind === "choice" ? [] : [button("Hear it", name, () => on.hear(entry.text))];
  const row = make("div", { className: "row" }, control, ...hear, ...buttons);
  advice.hidden = !advice.textContent;
  // In a plain list, the list's own heading says what each row is.
  const caption = make("label", { htmlFor: control.id, className: field.key ? "" : "unseen" }, label);
  return make("div", { className: "field" }, caption, advice, row, remark);
}

// A card's name stands for the card, so its row carries the card's label and its buttons.
function drawGroup(field, entry, { name, on, label, buttons, withExample }) {
  const isCard = field.shortens && field.parts[0].key === "name";
  const drawPart = (each, more) =>
    draw(each, part(entry, each.key), { name: label ? `${name}, ${each.label}` : each.label, on, ...more });
  const group = make("div", { className: label ? "group item" : "group" });
  if (label && !isCard) group.append(make("div", { className: "row" }, make("h3", {}, label), ...buttons));
  const needed = field.parts.filter((each) => !each.optional);
  group.append(...needed.map((each) => drawPart(each, isCard ? { name, label, buttons, withExample } : {})));

  const extras = field.parts.filter((each) => each.optional);
  if (!extras.length) return group;
  const words = isCard ? "how it sounds, other names and more" : extras.map((each) => each.label).join(", ");
  const isFilled = extras.some((each) => !isBlank(part(entry, each.key)));
  const heading = `${capital(words.toLowerCase())} (${isFilled ? "some filled in" : "optional"})`;
  const summary = make("summary", {}, heading, make("span", { className: "unseen" }, `, for ${name}`));
  const fields = make("div", { className: "column" }, ...extras.map((each) => drawPart(each)));
  group.append(make("details", {}, summary, fields));
  return group;
}

function drawList(field, entry, { name, on }) {
  const [item] = field.parts;
  const owner = name.slice(0, -field.label.length);
  const rows = make("div", { className: "column" });
  const remark = make("p", { id: newId(), className: "remark" });
  const words = `Add ${/^other/i.test(item.label) ? "an" : "a "}${item.label.toLowerCase()}`;
  const add = named(make("button", {}, words), { "aria-describedby": remark.id });
  if (owner) named(add, { "aria-label": `${words}: ${owner.slice(0, -2)}` });

  function drawItem(each, index) {
    const label = `${item.label} ${index + 1}`;
    const remove = button("Remove", owner + label, () => {
      if (hasDetails(each) && !confirm(`Remove ${label}, with all that is written there?`)) return;
      // The file's comments outlive the item that they stood by.
      entry.notes.push(...notesOf(each));
      entry.items.splice(index, 1);
      [...rows.children].slice(index).forEach((row) => row.remove());
      rows.append(...entry.items.slice(index).map((later, step) => drawItem(later, index + step)));
      add.focus({ preventScroll: true });
      on.tell(`${label} is removed.`);
      on.change();
    });
    return draw(item, each, { name: owner + label, label, on, buttons: [remove], withExample: index === 0 });
  }

  add.onclick = () => {
    entry.items.push(blank());
    rows.append(drawItem(entry.items[entry.items.length - 1], entry.items.length - 1));
    rows.lastChild.querySelector("input, textarea").focus();
  };
  if (!entry.items.length && (!field.optional || field.key === "also")) entry.items.push(blank());
  rows.append(...entry.items.map(drawItem));
  drawn.set(entry, { control: add, remark });
  const isSection = !owner && field.advice;
  const heading = isSection ? make("h2", {}, field.label) : field.label;
  const legend = make("legend", { className: owner || isSection ? "" : "unseen" }, heading);
  const advice = field.advice ? [make("p", { className: "quiet" }, field.advice)] : [];
  return make("fieldset", { className: "list" }, legend, ...advice, rows, remark, add);
}

const hasDetails = (entry) => Object.values(entry.keys).filter((each) => !isBlank(each)).length > 1;

// A remark on a whole group goes beside the group's first field.
function viewOf(entry) {
  return entry && (drawn.get(entry) ?? Object.values(entry.keys).map(viewOf).find(Boolean));
}

let marked = new Map();

// Returns the remarks that are new, and the control of the first mistake on the page.
export function showRemarks(form, remarks) {
  const now = new Map();
  const typedIn = drawn.get(document.activeElement);
  const typed = `'${typedIn?.control.value.trim().toLowerCase()}'`;
  remarks.forEach((remark) => {
    const entry = remark.path.reduce((at, step) => at?.keys[step] ?? at?.items[step], form);
    const view = viewOf(entry) ?? viewOf(form);
    // Of two names that clash, the reader blames the later, which may be far from the one being typed.
    const views = typedIn && remark.text.toLowerCase().includes(typed) ? [view, typedIn] : [view];
    new Set(views).forEach((each) => now.set(each, [...(now.get(each) ?? []), remark]));
  });
  const news = [];
  new Set([...marked.keys(), ...now.keys()]).forEach((view) => {
    const own = now.get(view) ?? [];
    const words = own.map((remark) => (remark.is_mistake ? "" : "Take care: ") + remark.text).join("\n");
    const isWrong = own.some((remark) => remark.is_mistake);
    if (words && words !== view.remark.textContent) {
      news.push(`${view.control.getAttribute("aria-label") ?? view.control.textContent}: ${words}`);
      unfold(view.control);
    }
    write(view.remark, words);
    view.remark.classList.toggle("mistake", isWrong);
    if (view.control.tagName !== "BUTTON") view.control.setAttribute("aria-invalid", isWrong);
  });
  marked = now;
  const first = document.querySelector("#form .mistake");
  return { news, firstMistake: [...now.keys()].find((view) => view.remark === first)?.control };
}

export function unfold(control) {
  for (let fold = control.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}
