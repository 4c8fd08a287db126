// The host's latest answer to this seat's taps, where it holds nothing hidden and so needs no cover.

const last = (page) => page?.replies.at(-1)?.number ?? 0;

export class Replies {
  latest = [];
  #seat = null;
  #revision = null;
  #known = 0;

  // Returns the replies that are news.
  update(page, { sitting, table }) {
    const seat = JSON.stringify([sitting, page?.player]);
    const news = seat === this.#seat ? (page?.replies ?? []).filter(({ number }) => number > this.#known) : [];
    if (news.length || seat !== this.#seat || table?.revision !== this.#revision) this.latest = news;
    this.#seat = seat;
    this.#revision = table?.revision;
    this.#known = last(page);
    return news;
  }

  // A secret answer is drawn elsewhere, and the last reply must not pass for it.
  forget() {
    this.latest = [];
  }
}

export const inWords = (messages) => messages.map(({ text }) => text).join(" ");
