// The line to the box. It comes back by itself, and finds out what became of a tap in flight.

/** @import {Message, Page} from "./types.js" */
/** @typedef {{tap: number, number: string, id: string, text?: string}} Tap */

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;
const PATIENCE = 5000;
const KEEP_ALIVE = 15000;
const NOTICE_STAYS = 5000;

/**
 * Storage that a browser may refuse, in which case it lasts as long as the page.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
export function kept(storage, key) {
  /** @type {any} */
  let held = null;
  return {
    key,
    get() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null") ?? held;
      } catch {
        return held;
      }
    },
    /** @param {unknown} value */
    set(value) {
      held = value;
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // `held` has it.
      }
    },
  };
}

export class Line {
  /**
   * @param {"phone" | "tv"} role
   * @param {(before: Page | null) => void} changed Is given the page that was showing.
   */
  constructor(role, changed) {
    const name = `tavernbox-${role}${new URLSearchParams(location.search).get("as") ?? ""}`;
    this.role = role;
    this.changed = changed;
    this.token = kept("localStorage", `${name}-token`);
    this.keptWords = kept("localStorage", `${name}-words`);
    this.inFlight = kept("sessionStorage", `${name}-tap`);
    /** @type {Record<string, string>} */
    this.words = this.keptWords.get() ?? {};
    this.code = location.pathname.split("/")[2] ?? "";
    /** @type {Page | null} */
    this.page = null;
    this.arrivedAt = 0;
    this.isLive = false;
    this.notice = "";
    /** @type {WebSocket | null} */
    this.socket = null;
    this.pause = FIRST_PAUSE;
    this.nextTry = 0;
    this.noticeEnds = 0;
  }

  open() {
    // After a sleep a socket can look open and be dead, and a new one costs less than finding out.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("storage", ({ key }) => {
      if (key === this.token.key && this.page?.door) this.connect();
    });
    // Only sending shows that the box has lost its power and come back.
    setInterval(() => this.isLive && this.socket?.send(""), KEEP_ALIVE);
    this.connect();
  }

  connect() {
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}/ws`);
    const { role, code } = this;
    const token = this.token.get();
    socket.onopen = () => {
      this.send({ hello: { role, token, code: code || null, languages: navigator.languages } });
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => {
      this.hangUp();
      this.tryAgainIn(this.pause * (1 + Math.random() / 2));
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
    this.changed(this.page);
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
    this.tryAgainIn(PATIENCE);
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
      this.keptWords.set(words);
    }
    if (token !== undefined) this.token.set(token);
    if (!page) return;
    this.page = page;
    this.arrivedAt = performance.now();
    this.isLive = true;
    this.pause = FIRST_PAUSE;
    // A code that is used up or wrong would count as a wrong guess at every return.
    if (token || page.door?.needs_code) this.code = "";
    if (token)
      history.replaceState(null, "", (this.role === "tv" ? "/tv" : "/p") + location.search);

    /** @type {Tap | null} */
    const tap = this.inFlight.get();
    if (tap && (!wasLive || tapped?.id === tap.id)) this.inFlight.set(null);
    if (!this.inFlight.get()) clearTimeout(this.nextTry);
    if (tap && !wasLive) this.note(this.words[last_tap === tap.id ? "tap_counted" : "tap_lost"]);
    if (page.notice) this.note(page.notice);
    document.documentElement.lang = page.language.replace("_", "-");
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
