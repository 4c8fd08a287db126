// Draws the ways in which a seat leaves this phone: given up, or granted to another phone that asks.

import { byId, list, make, named, show, write } from "./dom.js";
import { settling } from "./taps.js";

export const inRequest = (player) => `Another phone wants ${player}'s seat.`;

const button = (label, onclick) => make("button", { onclick }, label);

export function drawHolding({ mine = [], requests = [] }, { leave, rule }) {
  show("wanted", requests.length);
  list(byId("requests"), requests, (player) => {
    const yes = settling(button("Yes, move it", () => rule(player, true)));
    const no = button("No, keep it here", () => rule(player, false));
    const answers = make("div", { className: "controls" }, yes, no);
    named(answers, { role: "group", "aria-label": `${player}'s seat` });
    return make("li", {}, make("p", {}, inRequest(player)), answers);
  });

  // Behind a fold, so that one stray tap cannot lose a seat.
  write(byId("leave-label"), mine.length > 1 ? "This is not me, or stop sharing" : "This is not me");
  const giveUp = (player) => {
    if (leave(player)) byId("leave").open = false;
  };
  const held = mine.map(({ player }) => player);
  list(byId("held"), held, (player) => make("li", {}, button(`Give up ${player}'s seat`, () => giveUp(player))));
}
