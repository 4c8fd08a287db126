// Draws the way in: the code, the choice of seats, and the invitation for other phones.

import { byId, list, make, show, write } from "./dom.js";

export function drawJoining({ joined, seats = [], mine = [], offered = [], invitation }, take) {
  show("connecting", false);
  show("join", !joined);
  show("choose", joined && !mine.length);
  show("waiting", !seats.length);
  write(byId("offered"), offered.length ? `This phone is waiting for ${offered.join(" and ")}.` : "");
  show("others", joined);
  show("share", mine.length && seats.length);
  write(byId("choose-heading"), seats.length ? "Who are you?" : "Waiting for the game");
  drawSeats(byId("seats"), mine.length ? [] : seats, take);
  drawSeats(byId("more-seats"), mine.length ? seats : [], take);
  if (!invitation) return;

  write(byId("invite-address"), invitation.address);
  write(byId("invite-code"), invitation.code);
  if (byId("invite-picture").src !== invitation.picture) byId("invite-picture").src = invitation.picture;
}

function drawSeats(parent, seats, take) {
  const build = ({ player }) =>
    make("li", {}, make("button", { onclick: () => take(player) }, make("b", {}, player), " ", make("small")));
  list(parent, seats, build, {
    key: (seat) => seat.player,
    update: (item, { taken, wanted }) => {
      const standing = wanted ? "Asking the table…" : taken ? "Taken: ask the table" : "Free";
      write(item.querySelector("small"), standing);
    },
  });
}
