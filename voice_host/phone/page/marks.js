// The notebook marks that the host has yet to take. Unlike a move, a mark is still right when it comes late.

import { prefer, preferences } from "./preferences.js";

export class Marks {
  // `listener` has send(entry, done), which says whether it set out, and changed().
  constructor(listener) {
    // Each is { sitting, player, card, mark }, oldest first.
    this._unsaved = Array.isArray(preferences.unsaved) ? preferences.unsaved : [];
    this._sending = false;
    this._listener = listener;
  }

  make(entry) {
    this._keep([...this._unsaved, entry]);
    this.sendNext();
    this._listener.changed();
  }

  // This seat's marks that are not saved, by card.
  of(player) {
    const own = this._unsaved.filter((entry) => entry.player === player);
    return Object.fromEntries(own.map(({ card, mark }) => [card, mark]));
  }

  // Forgets those that are for another game or a seat that has gone. Returns whether there were any.
  dropStale({ sitting, mine = [] }) {
    const isGood = (entry) => entry.sitting === sitting && mine.some(({ player }) => player === entry.player);
    if (this._unsaved.every(isGood)) return false;
    this._keep(this._unsaved.filter(isGood));
    return true;
  }

  // One at a time, so that a backlog arrives in order.
  sendNext() {
    const [next] = this._unsaved;
    if (!next || this._sending) return;
    this._sending = this._listener.send(next, (taken) => {
      this._sending = false;
      if (!taken) return;
      this._keep(this._unsaved.filter((entry) => entry !== next));
      this.sendNext();
      this._listener.changed();
    });
  }

  _keep(entries) {
    this._unsaved = entries;
    prefer("unsaved", entries);
  }
}
