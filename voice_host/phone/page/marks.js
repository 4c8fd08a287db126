// The notebook marks that the host has yet to take. Unlike a move, a mark is still right when it comes late.

import { prefer, preferences } from "./preferences.js";

export class Marks {
  // Each is { sitting, player, card, mark }, oldest first.
  #unsaved = Array.isArray(preferences.unsaved) ? preferences.unsaved : [];
  #sending = false;
  #listener;

  // `listener` has send(entry, done), which says whether it set out, and changed().
  constructor(listener) {
    this.#listener = listener;
  }

  make(entry) {
    this.#keep([...this.#unsaved, entry]);
    this.sendNext();
    this.#listener.changed();
  }

  // This seat's marks that are not saved, by card.
  of(player) {
    const own = this.#unsaved.filter((entry) => entry.player === player);
    return Object.fromEntries(own.map(({ card, mark }) => [card, mark]));
  }

  // Forgets those that are for another game or a seat that has gone. Returns whether there were any.
  dropStale({ sitting, mine = [] }) {
    const isGood = (entry) => entry.sitting === sitting && mine.some(({ player }) => player === entry.player);
    if (this.#unsaved.every(isGood)) return false;
    this.#keep(this.#unsaved.filter(isGood));
    return true;
  }

  // One at a time, so that a backlog arrives in order.
  sendNext() {
    const [next] = this.#unsaved;
    if (!next || this.#sending) return;
    this.#sending = this.#listener.send(next, (taken) => {
      this.#sending = false;
      if (!taken) return;
      this.#keep(this.#unsaved.filter((entry) => entry !== next));
      this.sendNext();
      this.#listener.changed();
    });
  }

  #keep(entries) {
    this.#unsaved = entries;
    prefer("unsaved", entries);
  }
}
