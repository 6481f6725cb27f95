// The owner's line to the box: the token, reconnection, and requests until each is done.

import { kept } from "../line.js";

/** @import {Message, Outcome, Page, Progress} from "./types.js" */

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;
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

export class Line {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.token = kept("localStorage", "tavernbox-owner-token");
    this.code = location.pathname.split("/")[2] ?? "";
    /** @type {Record<string, string>} */
    this.words = {};
    /** @type {Page | null} */
    this.page = null;
    this.arrivedAt = 0;
    this.isLive = false;
    /** Why the door is shut. */
    this.notice = "";
    /** Too many tabs are open, so this one waits until it is looked at. */
    this.rests = false;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.pause = FIRST_PAUSE;
    this.nextTry = 0;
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
    setInterval(() => this.isLive && this.socket?.send(""), KEEP_ALIVE);
    this.connect();
  }

  connect() {
    this.hangUp();
    this.rests = false;
    const socket = new WebSocket(`ws://${location.host}/owner/ws`);
    socket.onopen = () => {
      const time = Math.floor(Date.now() / 1000);
      const zone = -Math.round(new Date().getTimezoneOffset());
      const { code } = this;
      this.offered = this.token.get();
      this.send({
        hello: { token: this.offered, code, place: placeInTheAddress(), time, zone },
      });
      this.code = "";
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => {
      this.hangUp();
      if (!this.rests) this.tryAgainIn(this.pause * (1 + Math.random() / 2));
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
    };
    this.socket = socket;
    this.tryAgainIn(PATIENCE);
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.isLive = false;
    for (const { end } of this.requests.values()) end({ fault: this.words.cut_off });
    this.requests.clear();
    this.changed();
  }

  /** @param {number} milliseconds */
  tryAgainIn(milliseconds) {
    clearTimeout(this.nextTry);
    this.nextTry = setTimeout(() => this.connect(), milliseconds);
  }

  /**
   * Every message is answered, so silence means that the line is dead.
   * @param {object} message
   */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (!("more" in message)) this.tryAgainIn(PATIENCE);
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
    clearTimeout(this.nextTry);
    if (words) this.words = words;
    // Another tab may have been given a new token since this one offered the old.
    if (token || (token === null && this.token.get() === this.offered)) this.token.set(token);
    if (page && !page.door) this.notice = "";
    if (closed || rest) this.page = { language: this.page?.language ?? "en", door: rest ?? " " };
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
    this.arrivedAt = performance.now();
    this.isLive = true;
    this.pause = FIRST_PAUSE;
    document.documentElement.lang = page.language.replace("_", "-");
    // So that a reload or a power cut comes back to this section, whichever is then the first.
    if (page.place && !location.hash) history.replaceState(null, "", addressOf(page.place));
  }
}
