// A game's page within the owner's, drawn by the phone's own parts.

import { board, isWide } from "../board.js";
import { Controls as PhoneControls } from "../controls.js";
import { h } from "../dom.js";
import { answers, photo, reveal, score, standings } from "../parts.js";
import { clock, glowOf, keepTime, said } from "../said.js";

/** @import {Controls} from "./controls.js" */
/** @import {Line as PhoneLine} from "../line.js" */
/** @import {Game} from "./types.js" */

export class GameView {
  /** @param {Controls} owners */
  constructor(owners) {
    this.owners = owners;
    const tap = (/** @type {number} */ id, /** @type {string | undefined} */ text) => {
      if (this.line.page) owners.send(this.line.page.number, { tap: id, text });
    };
    const inFlight = { get: () => owners.pending.get(this.line.page?.number ?? "") };
    /** As much of a phone's line as its parts use. */
    this.line = /** @type {PhoneLine} */ (/** @type {unknown} */ ({ page: null, tap, inFlight }));
    this.controls = new PhoneControls(this.line, owners.line.changed);
  }

  /** @param {Game} piece */
  draw({ page }) {
    const { line, controls } = this;
    const { words, arrivedAt, changed } = this.owners.line;
    controls.turnTo(page, line.page);
    Object.assign(line, { page, words, arrivedAt });
    keepTime(line, changed);
    const choices = controls.choicesOf(page);
    const tapping = controls.tapping(page);
    const others = [
      ...(page.rows ?? []),
      ...(page.shortcuts ?? []),
      ...(page.back ? [page.back] : []),
    ];
    return h(
      "div.game",
      { "--glow": glowOf(page), "data-number": page.number, "data-kind": page.kind },
      page.banner && h("p.caption", {}, page.banner),
      clock(page, line),
      photo(page.photo),
      said(page, line),
      page.board &&
        board(page.board, words.board, isWide(page.board) && innerHeight > innerWidth, tapping),
      reveal(page.reveal),
      answers(page.answers),
      page.field && controls.field(page.field),
      choices.length > 0 &&
        h(
          "div.choices",
          {},
          choices.map((choice, n) =>
            controls.button(choice, { primary: n === 0 && !choice.arrow }),
          ),
        ),
      others.length > 0 && controls.rows(others),
      page.request && controls.request(page.request),
      standings(page, words),
      page.scores?.length
        ? h(
            "ul.scores",
            { "aria-label": words.scores },
            page.scores.map((each) => score(each, words)),
          )
        : null,
    );
  }
}
