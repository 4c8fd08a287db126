// Which seat this device is showing, and how much of it the player has asked to see.

const last = (page) => page.secrets.at(-1)?.number ?? 0;

export const unread = (page) => page.secrets.filter((secret) => secret.number > page.read).length;

export class Cover {
  pages = [];
  #player = null;
  // Outlasts a reload, and a spell with no seats.
  #lastShown;
  #sitting = null;
  // The page as it was when nothing on it was sealed, or null while covered.
  #uncovered = null;
  #announced = new Map();
  #heard = 0;
  // The secrets after this number were new when the envelope was last opened.
  since = 0;

  constructor(lastShown) {
    this.#lastShown = lastShown;
  }

  get page() {
    return this.pages.find((page) => page.player === this.#player);
  }

  get shared() {
    return this.pages.length > 1;
  }

  // What may be drawn. Hand and notebook wait with a sealed secret, since they would give it away.
  get visible() {
    return this.#uncovered && { ...this.#uncovered, marks: this.page.marks };
  }

  get sealed() {
    if (!this.#uncovered) return unread(this.page);
    return this.page.secrets.filter((secret) => secret.number > last(this.#uncovered)).length;
  }

  // Take in the host's pages. Returns the players who have a secret that is news.
  update(pages, sitting) {
    const newcomers = pages.filter((page) => !this.pages.some((known) => known.player === page.player));
    const newcomer = newcomers.find((page) => page.player === this.#lastShown) ?? newcomers[0];
    this.pages = pages;
    if (sitting !== this.#sitting) {
      this.#sitting = sitting;
      this.#announced.clear();
      this.passTo(this.#player);
    }
    if (newcomer || !this.page) this.passTo((newcomer ?? pages[0])?.player);
    if (this.#uncovered && !this.sealed) this.#uncovered = this.page;

    const news = pages.filter((page) => unread(page) && this.#announced.get(page.player) !== last(page));
    news.forEach((page) => this.#announced.set(page.player, last(page)));
    return news.map((page) => page.player);
  }

  open() {
    const seen = this.#uncovered ? last(this.#uncovered) : this.page.read;
    this.since = Math.min(seen, last(this.page) - 1);
    this.#uncovered = this.page;
  }

  close() {
    this.#uncovered = null;
  }

  heard(number) {
    this.#heard = Math.max(this.#heard, number);
  }

  passTo(player) {
    this.#player = player;
    this.#lastShown = player ?? this.#lastShown;
    this.#heard = 0;
    this.close();
  }

  // What the player has seen or heard but the host does not yet know of, if anything.
  get receipt() {
    const number = Math.max(this.#uncovered ? last(this.#uncovered) : 0, this.#heard);
    return number > this.page?.read ? { player: this.#player, number } : null;
  }
}
