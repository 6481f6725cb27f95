// The owner's line to the box: the token, and requests until each is done.

import { Connection } from "../connection.js";
import { stored } from "../storage.js";

/** @import {Message, Outcome, Page, Progress} from "./types.js" */

const PATIENCE = 8000;
const KEEP_ALIVE = 5000;

/** @param {string[]} place */
export const addressOf = (place) => `#/${place.map(encodeURIComponent).join("/")}`;

function placeInTheAddress() {
  try {
    return location.hash.slice(1).split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export class Line extends Connection {
  /** @param {() => void} changed */
  constructor(changed) {
    super("/owner/ws", PATIENCE);
    this.changed = changed;
    this.token = stored("localStorage", "tavernbox-owner-token");
    this.code = location.pathname.split("/")[2] ?? "";
    /** @type {Record<string, string>} */
    this.words = {};
    /** @type {Page | null} */
    this.page = null;
    /** Why the door is shut. */
    this.notice = "";
    this.tickets = 0;
    /** @type {string | null} */
    this.offered = null;
    /** @type {Map<number, {end: (outcome: Outcome) => void, hear: (news: Progress) => void}>} */
    this.requests = new Map();
  }

  open() {
    // No history keeps the code.
    history.replaceState(null, "", `/owner${location.hash}`);
    addEventListener("hashchange", () => this.send({ go: placeInTheAddress() }));
    // After a sleep a socket can look open and be dead. But a new one would cut off an upload.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.isLive) this.connect();
      else if (!document.hidden) this.socket?.send("");
    });
    addEventListener("focus", () => this.rests && this.connect());
    addEventListener("storage", ({ key }) => {
      if (key === this.token.key && this.page?.door && this.token.get()) this.connect();
    });
    this.keepAliveEvery(KEEP_ALIVE);
    this.connect();
  }

  opened() {
    const time = Math.floor(Date.now() / 1000);
    const zone = -Math.round(new Date().getTimezoneOffset());
    const { code } = this;
    this.offered = this.token.get();
    this.send({ hello: { token: this.offered, code, place: placeInTheAddress(), time, zone } });
    this.code = "";
  }

  closed() {
    for (const { end } of this.requests.values()) end({ fault: this.words.cut_off });
    this.requests.clear();
    this.changed();
  }

  /**
   * @param {object} message
   * @param {(news: Progress) => void} hear
   * @returns {Promise<Outcome>}
   */
  request(message, hear) {
    if (!this.isLive) return Promise.resolve({ fault: this.words.cut_off });
    const ticket = ++this.tickets;
    this.send({ ...message, ticket });
    return new Promise((end) => this.requests.set(ticket, { end, hear }));
  }

  /** @param {Message} message */
  receive(message) {
    const { page, words, token, notice, closed, rest, done, ticket } = message;
    this.stopWaiting();
    if (words) this.words = words;
    // Another tab may have been given a new token since this one offered the old.
    if (token || (token === null && this.token.get() === this.offered)) this.token.set(token);
    if (page && !page.door) this.notice = "";
    if (closed || rest) this.page = { language: this.page?.language ?? "en", door: rest ?? " " };
    // Too many tabs are open, so this one waits until it is looked at.
    this.rests = Boolean(rest);
    // The next hello is told only that the token is no good, which says less.
    if (!(token === null && this.notice)) this.notice = closed ?? notice ?? this.notice;
    if (page) this.show(page);
    if (ticket) this.requests.get(ticket)?.hear({ ...message, ticket });
    if (done) this.requests.get(done)?.end(message);
    if (done) this.requests.delete(done);
    if (message.place) location.replace(addressOf(message.place));
    if (!ticket) this.changed();
  }

  /** @param {Page} page */
  show(page) {
    this.page = page;
    this.answered(page);
    // So that a reload or a power cut comes back to this section, whichever is then the first.
    if (page.place && !location.hash) history.replaceState(null, "", addressOf(page.place));
  }
}
