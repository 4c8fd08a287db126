// Draws the private part: secrets, hand and notebook. What is covered is not in the document at all.

import { unread } from "./cover.js";
import { byId, list, make, show, write } from "./dom.js";
import { drawNotebook } from "./notebook.js";

const RECENT = 3;

const newSecrets = (count) => (count === 1 ? "1 new secret" : `${count} new secrets`);

export function drawSeat(cover, actions) {
  const { page, visible } = cover;
  show("seat", page);
  show("private", visible);
  drawSecrets(visible?.secrets ?? [], visible?.read ?? 0);
  drawHand(visible?.hand ?? []);
  drawNotebook(visible?.notebook ?? [], visible?.marks ?? {}, actions.tap);
  if (!page) return;

  write(byId("seat-heading"), cover.shared && !visible ? `For ${page.player} only` : `${page.player}'s seat`);
  show("uncover", !visible || cover.sealed);
  byId("uncover").classList.toggle("sealed", cover.sealed > 0);
  const what = cover.sealed ? newSecrets(cover.sealed) : "my cards and secrets";
  write(byId("uncover-label"), cover.shared && !visible ? `I am ${page.player}: show ${what}` : `Show ${what}`);
  drawPasses(cover.pages.filter((other) => other !== page), actions.passTo);
}

// How many secrets stand above the fold. It must not shrink when the host hears that they were read.
let unfolded = RECENT;

function drawSecrets(secrets, read) {
  const latestFirst = [...secrets].reverse();
  unfolded = secrets.length ? Math.max(unfolded, unread({ secrets, read })) : RECENT;
  const slip = (secret) => make("li", { tabIndex: -1 }, secret.text);
  list(byId("secrets"), latestFirst.slice(0, unfolded), slip);
  list(byId("earlier-secrets"), latestFirst.slice(unfolded), slip);
  show("no-secrets", !secrets.length);
  show("earlier", secrets.length > unfolded);
}

function drawHand(hand) {
  show("cards", hand.length);
  list(byId("hand"), hand, (card) =>
    make("li", { className: "card" }, make("small", {}, card.group), " ", make("b", {}, card.label)),
  );
}

function drawPasses(others, passTo) {
  const build = ({ player }) => {
    const label = [`Pass it to ${player}`, " ", make("small")];
    return make("li", {}, make("button", { onclick: () => passTo(player) }, ...label));
  };
  list(byId("passes"), others, build, {
    key: (other) => other.player,
    update: (item, other) => write(item.querySelector("small"), unread(other) ? newSecrets(unread(other)) : ""),
  });
}
