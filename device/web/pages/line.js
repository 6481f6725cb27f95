// A phone's or a TV's line to the box: the token, the page, and what became of a tap in flight.

import { Connection } from "./connection.js";
import { stored } from "./storage.js";

/** @import {Message, Page} from "./types.js" */
/** @typedef {{tap: number, number: string, id: string, text?: string}} Tap */

const PATIENCE = 5000;
const KEEP_ALIVE = 15000;
const NOTICE_STAYS = 5000;

export class Line extends Connection {
  /**
   * @param {"phone" | "tv"} role
   * @param {(before: Page | null) => void} changed Is given the page that was showing.
   */
  constructor(role, changed) {
    super("/ws", PATIENCE);
    const name = `tavernbox-${role}${new URLSearchParams(location.search).get("as") ?? ""}`;
    this.role = role;
    this.changed = changed;
    this.token = stored("localStorage", `${name}-token`);
    this.storedWords = stored("localStorage", `${name}-words`);
    this.inFlight = stored("sessionStorage", `${name}-tap`);
    /** @type {Record<string, string>} */
    this.words = this.storedWords.get() ?? {};
    this.code = location.pathname.split("/")[2] ?? "";
    /** @type {Page | null} */
    this.page = null;
    this.notice = "";
    this.noticeEnds = 0;
  }

  open() {
    // After a sleep a socket can look open and be dead, and a new one costs less than finding out.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("storage", ({ key }) => {
      if (key === this.token.key && this.page?.door) this.connect();
    });
    this.keepAliveEvery(KEEP_ALIVE);
    this.connect();
  }

  opened() {
    const { role, code } = this;
    const token = this.token.get();
    this.send({ hello: { role, token, code: code || null, languages: navigator.languages } });
  }

  closed() {
    this.changed(this.page);
  }

  /**
   * One at a time, so that a double tap is one tap.
   * @param {number} button
   * @param {string} [text]
   */
  tap(button, text) {
    if (!this.page || !this.isLive || this.inFlight.get()) return;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const tap = { tap: button, number: this.page.number, id, text };
    this.inFlight.set(tap);
    this.send(tap);
    this.tell("");
  }

  /** @param {Message} message */
  receive({ page, words, token, tapped, last_tap }) {
    const before = this.page;
    const wasLive = this.isLive;
    if (words) {
      this.words = words;
      this.storedWords.set(words);
    }
    if (token !== undefined) this.token.set(token);
    if (!page) return;
    this.page = page;
    this.answered(page);
    // A code that is used up or wrong would count as a wrong guess at every return.
    if (token || page.door?.needs_code) this.code = "";
    if (token)
      history.replaceState(null, "", (this.role === "tv" ? "/tv" : "/p") + location.search);

    /** @type {Tap | null} */
    const tap = this.inFlight.get();
    if (tap && (!wasLive || tapped?.id === tap.id)) this.inFlight.set(null);
    if (!this.inFlight.get()) this.stopWaiting();
    if (tap && !wasLive) this.note(this.words[last_tap === tap.id ? "tap_counted" : "tap_lost"]);
    if (page.notice) this.note(page.notice);
    this.changed(before);
  }

  /** @param {string} notice */
  note(notice) {
    this.notice = notice;
    clearTimeout(this.noticeEnds);
    if (notice) this.noticeEnds = setTimeout(() => this.tell(""), NOTICE_STAYS);
  }

  /** @param {string} notice */
  tell(notice) {
    this.note(notice);
    this.changed(this.page);
  }
}
