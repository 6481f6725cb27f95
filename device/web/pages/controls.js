// A phone's buttons and fields, and what it has picked or typed but not yet sent.

import { placeOf } from "./board.js";
import { h } from "./dom.js";
import { badge, image, seatColour, sign } from "./parts.js";

/** @import {Button, Field, Page, Request} from "./types.js" */
/** @import {Line} from "./line.js" */

const SETTLING = 300;
const MOST_KEYS = 20;

/** @param {string} text */
const plain = (text) => text.toLowerCase().replace(/[\s.,:;!。、：！]/g, "");

/**
 * The lines under a label, less those that only repeat it.
 * @param {string} label
 * @param {string} [text]
 */
const linesUnder = (label, text = "") =>
  text.split("\n").filter((line) => !plain(label).includes(plain(line)));

export class Controls {
  /**
   * @param {Line} line
   * @param {() => void} redraw
   */
  constructor(line, redraw) {
    this.line = line;
    this.redraw = redraw;
    this.deafUntil = 0;
    /** The place of the square whose choices are on show. */
    this.picked = "";
    /** The button that has had the first of its two taps. */
    this.armed = -1;
    /** @type {string | null} */
    this.typed = null;
  }

  /**
   * @param {Page} page
   * @param {Page | null} before
   */
  turnTo(page, before) {
    if (page.number === before?.number) return;
    // In a relay every moment counts. But a double tap on Start must not be the first pass.
    const isRelay = (/** @type {Page | null} */ shown) =>
      shown?.clock && !shown.clock.seconds && !shown.clock.word && !shown.request;
    this.deafUntil = isRelay(page) && isRelay(before) ? 0 : performance.now() + SETTLING;
    this.picked = "";
    this.armed = -1;
    // A request to the table or a restart changes the number, but not the question.
    const isSameQuestion =
      page.field?.label === before?.field?.label &&
      page.field?.start === before?.field?.start &&
      (page.request ||
        before?.request ||
        page.number.split(".")[0] !== before?.number.split(".")[0]);
    if (!isSameQuestion) this.typed = null;
  }

  /** False for a tap that was meant for what was there a moment ago. */
  get isListening() {
    return performance.now() >= this.deafUntil;
  }

  /**
   * @param {number} id
   * @param {string} [text]
   */
  send(id, text) {
    if (this.isListening) this.line.tap(id, text);
  }

  /**
   * @param {string} place
   * @param {Button[]} choices
   */
  pick(place, choices) {
    if (place === this.picked) return;
    if (!this.isListening && !this.picked) return;
    const [first] = choices;
    if (choices.length === 1 && !first.cost) this.send(first.id);
    else this.show(place, choices.length === 1 ? first.id : -1);
  }

  /**
   * @param {Page} page
   * @returns {import("./board.js").Tapping}
   */
  tapping({ choices = [] }) {
    return {
      choices: choices.filter((choice) => choice.square),
      picked: this.picked,
      pick: this.pick.bind(this),
    };
  }

  /** A tap on anything else takes the first of two taps back. */
  cancel() {
    if (this.picked || this.armed >= 0) this.show("", -1);
  }

  /**
   * @param {string} picked
   * @param {number} armed
   */
  show(picked, armed) {
    this.picked = picked;
    this.armed = armed;
    if (armed >= 0) this.deafUntil = performance.now() + SETTLING;
    this.redraw();
    document.querySelector(".armed")?.scrollIntoView({ block: "nearest" });
    if (picked) /** @type {HTMLElement} */ (document.querySelector(".choices button")).focus();
  }

  /**
   * Those of the picked square. Or else those on no square, and those under the player's own
   * token, where nobody would think of tapping.
   * @param {Page} page
   */
  choicesOf({ choices = [], field, board, me }) {
    const own = board?.find(({ tokens }) => tokens?.some(({ seat }) => seat === me?.seat));
    const places = this.picked ? [this.picked] : ["", placeOf(own && [own.column, own.row])];
    return choices
      .filter((choice) => places.includes(placeOf(choice.square)))
      .filter((choice) => field?.lowest === undefined || choice.label !== field.start)
      .sort((a, b) => (a.order ?? a.id) - (b.order ?? b.id));
  }

  /**
   * @param {Button} button
   * @param {Record<string, unknown>} [looks] Its classes.
   */
  button(button, looks = {}) {
    const { id, label, note, value, picture, seat, share, arrow, cost, ticked } = button;
    const armed = this.armed === id;
    const player = this.line.page?.scores?.find((score) => score.seat === seat);
    const isOnThePage = cost && this.line.page?.text?.includes(cost);
    // A note often tells the cost in other words, so they take turns.
    const said = armed || this.picked ? (cost ?? note) : (note ?? (isOnThePage ? undefined : cost));
    // A tap on its square was the first of the two.
    const needsArming = cost && !armed && !this.picked;
    return h(
      "button.button",
      {
        key: label,
        type: "button",
        is: {
          ...looks,
          armed,
          [`answer ${arrow}`]: arrow,
          seated: seat !== undefined,
          sent: this.line.inFlight.get()?.tap === id,
        },
        "--seat": seatColour(seat),
        "data-id": id,
        "aria-pressed": ticked !== undefined && `${ticked}`,
        onclick: () => {
          if (!needsArming) this.send(id);
          else if (this.isListening) this.show(this.picked, id);
        },
      },
      arrow && sign(arrow),
      picture
        ? image({ seat, ...picture })
        : seat !== undefined && badge(player ?? { seat, letter: [...label][0] }),
      h(
        "span.wording",
        {},
        h("span.label", {}, label),
        linesUnder(label, said).map((text) => h("span.note", {}, text)),
        share !== undefined && this.chance(share),
        armed && !this.picked && h("span.again", { role: "alert" }, this.line.words.tap_again),
      ),
      ticked !== undefined && h("span.box", {}, sign("tick")),
      value && h("span.value", { key: value }, value),
    );
  }

  /** @param {Button[]} rows */
  rows(rows) {
    return h(
      "div.rows",
      {},
      rows.map((row) => this.button(row, { row: true })),
    );
  }

  /** @param {Request} request */
  request({ text, buttons }) {
    return h(
      "div.request",
      {},
      h("p", {}, text),
      buttons.map((button, n) => this.button(button, { primary: n === 0 })),
    );
  }

  /** @param {number} share */
  chance(share) {
    const said = this.line.words.chance.replace("{share}", `${Math.round(100 * share)}%`);
    return h("span.chance", {}, h("span.bar", { "--share": share }), said);
  }

  /** @param {Field} field */
  field(field) {
    const { id, label, start, longest, lowest, figures } = field;
    const value = this.typed ?? start;
    const input = h("input", {
      value,
      "aria-label": label,
      maxlength: longest,
      required: lowest !== undefined && "",
      inputmode: figures ? "decimal" : lowest !== undefined && lowest >= 0 && "numeric",
      autocomplete: "off",
      enterkeyhint: "send",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.type(target.value),
    });
    return h(
      "form.field",
      {
        onsubmit: (/** @type {Event} */ event) => {
          event.preventDefault();
          this.send(id, value);
        },
      },
      lowest === undefined
        ? [input, longest && !figures ? h("p.length", {}, `${value.length} / ${longest}`) : null]
        : this.stepper(field, Number(value) || 0, input),
      h("button.button.primary", {}, this.line.words.send),
    );
  }

  /** @param {string | number} value */
  type(value) {
    this.typed = `${value}`;
    this.redraw();
  }

  /**
   * A short range, such as a throw of real dice, also has a key for each number.
   * @param {Field} field
   * @param {number} now
   * @param {import("./dom.js").Shape} input
   */
  stepper({ lowest = 0, highest = 0, added_to }, now, input) {
    const step = (/** @type {string} */ name, /** @type {number} */ by) =>
      h(
        `button.button.${name}`,
        {
          type: "button",
          "aria-label": this.line.words[name],
          onclick: () => this.type(Math.max(lowest, Math.min(highest, now + by))),
        },
        sign(name),
      );
    const key = (/** @type {number} */ n) =>
      h(
        "button.chip",
        { type: "button", "aria-pressed": `${n === now}`, onclick: () => this.type(n) },
        `${n}`,
      );
    const length = highest - lowest + 1;
    return [
      added_to !== undefined && h("p.sum", {}, `${added_to} → `, h("b", {}, `${added_to + now}`)),
      h("div.stepper", {}, step("less", -1), input, step("more", 1)),
      length <= MOST_KEYS &&
        h(
          "div.keys",
          {},
          Array.from({ length }, (_, n) => key(lowest + n)),
        ),
    ];
  }
}
