// Which seat this device is showing, and how much of it the player has asked to see.

const last = (page) => page.secrets[page.secrets.length - 1]?.number ?? 0;

const numbers = (page) => page.secrets.map((secret) => secret.number);

export const unread = (page) => page.secrets.filter((secret) => secret.number > page.read).length;

export class Cover {
  constructor(lastShown) {
    this.pages = [];
    this._player = null;
    this._sitting = null;
    // The page as it was when nothing on it was sealed, or null while covered.
    this._uncovered = null;
    this._announced = new Map();
    this._heard = 0;
    // The secrets after this number were new when the envelope was last opened.
    this.since = 0;
    // The numbers of the secrets that the player has just asked to see.
    this.latest = [];
    // Answers that were shown by themselves, while earlier secrets stayed sealed.
    this._answers = [];
    // Outlasts a reload, and a spell with no seats.
    this._lastShown = lastShown;
  }

  get page() {
    return this.pages.find((page) => page.player === this._player);
  }

  get shared() {
    return this.pages.length > 1;
  }

  // What may be drawn. Hand and notebook wait with a sealed secret, since they would give it away.
  get visible() {
    return this._uncovered && { ...this._uncovered, marks: this.page.marks };
  }

  get sealed() {
    return this._sealedNumbers.length;
  }

  get _sealedNumbers() {
    const seen = this._uncovered ? last(this._uncovered) : this.page.read;
    return numbers(this.page).filter((number) => number > seen && !this._answers.includes(number));
  }

  // Take in the host's pages. Returns the players who have a secret that is news.
  update(pages, sitting) {
    const newcomers = pages.filter((page) => !this.pages.some((known) => known.player === page.player));
    const newcomer = newcomers.find((page) => page.player === this._lastShown) ?? newcomers[0];
    this.pages = pages;
    if (sitting !== this._sitting) {
      this._sitting = sitting;
      this._announced.clear();
      this.passTo(this._player);
    }
    if (newcomer || !this.page) this.passTo((newcomer ?? pages[0])?.player);
    if (this._uncovered && !this.sealed) this._uncovered = this.page;

    const news = pages.filter((page) => unread(page) && this._announced.get(page.player) !== last(page));
    news.forEach((page) => this._announced.set(page.player, last(page)));
    return news.map((page) => page.player);
  }

  open() {
    const seen = this._uncovered ? last(this._uncovered) : this.page.read;
    this.since = Math.min(seen, last(this.page) - 1);
    this.latest = this._sealedNumbers;
    this._uncovered = this.page;
  }

  // Shows the secrets after this number, which answer a question, and breaks no other seal.
  openAfter(number) {
    if (this._sealedNumbers.every((sealed) => sealed > number)) return this.open();
    this.latest = this._sealedNumbers.filter((sealed) => sealed > number);
    this._answers.push(...this.latest);
  }

  get lastNumber() {
    return last(this.page);
  }

  close() {
    this.latest = [];
    this._uncovered = null;
  }

  heard(number) {
    this._heard = Math.max(this._heard, number);
  }

  passTo(player) {
    this._player = player;
    this._lastShown = player ?? this._lastShown;
    this._heard = 0;
    this._answers = [];
    this.close();
  }

  // What the player has seen or heard but the host does not yet know of, if anything.
  get receipt() {
    const number = Math.max(this._uncovered ? last(this._uncovered) : 0, this._heard);
    return number > this.page?.read ? { player: this._player, number } : null;
  }
}
