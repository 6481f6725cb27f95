// Draws the pieces of a section, whichever it is.

import { h } from "../dom.js";
import { image, sign } from "../parts.js";
import { GameView } from "./game.js";
import { addressOf } from "./line.js";

/** @import {Controls} from "./controls.js" */
/** @import {Shape} from "../dom.js" */
/** @import {Card, Chart, Pager, Piece, Table} from "./types.js" */

const NARROW_TABLE = 3;
const SHORT_CELLS = 30;

export class Pieces {
  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    this.game = new GameView(controls);
  }

  /**
   * Buttons and links that follow one another share a line, and cards a grid.
   * @param {Piece[]} pieces
   * @param {number} level Of a heading here.
   * @returns {Shape[]}
   */
  all(pieces, level) {
    /** @type {{group: string, shapes: Shape[]}[]} */
    const runs = [];
    let inner = level;
    for (const piece of pieces) {
      const { kind } = piece;
      const group =
        kind === "button" || kind === "link" ? "actions" : kind === "card" ? "panels" : "";
      if (!group || runs[runs.length - 1]?.group !== group) runs.push({ group, shapes: [] });
      runs[runs.length - 1].shapes.push(this.one(piece, kind === "heading" ? level : inner));
      if (kind === "heading") inner = level + 1;
    }
    return runs.map(({ group, shapes }) => (group ? h(`div.${group}`, {}, shapes) : shapes[0]));
  }

  /**
   * @param {Piece} piece
   * @param {number} level
   * @returns {Shape}
   */
  one(piece, level) {
    const { controls } = this;
    switch (piece.kind) {
      case "heading":
        return h(`h${level}.heading`, {}, piece.text);
      case "text":
        return h("p.prose", { is: { [piece.tone ?? "plain"]: true } }, piece.text);
      case "values":
        return h(
          "dl.values",
          {},
          piece.values.map(([label, value]) =>
            h("div", {}, h("dt", {}, label), h("dd", {}, value)),
          ),
        );
      case "chart":
        return chart(piece);
      case "card":
        return this.card(piece, level);
      case "table":
        return this.table(piece, level);
      case "link":
        return h(
          "a.link",
          { key: addressOf(piece.place), href: addressOf(piece.place) },
          h("span", {}, piece.label),
          piece.note && h("small", {}, piece.note),
        );
      case "pager":
        return pager(piece, controls.line.words);
      case "button":
        return controls.button(piece);
      case "switch":
        return controls.switch(piece);
      case "login":
        return controls.login(piece);
      case "field":
        return controls.field(piece);
      case "select":
        return controls.select(piece);
      case "upload":
        return controls.upload(piece);
      case "game":
        return this.game.draw(piece);
    }
  }

  /**
   * @param {Card} card
   * @param {number} level
   */
  card({ title, note, picture, gif, tone = "plain", pieces }, level) {
    return h(
      "div.panel",
      { key: title, is: { [tone]: true }, role: "group", "aria-label": title },
      h(
        "div.lead",
        {},
        picture && image({ name: picture }),
        gif && h("img.picture.own", { src: `data:image/gif;base64,${gif}`, alt: "" }),
        h("div", {}, h(`h${level}`, {}, h("bdi", {}, title)), note && h("p.hint", {}, note)),
      ),
      this.all(pieces, level + 1),
    );
  }

  /**
   * The roles keep it a table for a screen reader, also where it is laid out as cards.
   * @param {Table} table
   * @param {number} level
   */
  table({ title, headings, rows }, level) {
    const isWide =
      headings.length > NARROW_TABLE ||
      rows.some(({ cells }) => cells.join("").length > SHORT_CELLS);
    return h(
      "table.listing",
      { key: title, role: "table", "aria-label": title, is: { wide: isWide } },
      h(
        "thead",
        { role: "rowgroup" },
        h(
          "tr",
          { role: "row" },
          headings.map((heading) => h("th", { role: "columnheader", scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        { role: "rowgroup" },
        rows.map(({ cells, tone, pieces }) =>
          h(
            "tr",
            { key: cells[0], role: "row", is: { [tone || "plain"]: true } },
            cells.map((cell, n) => h("td", { role: "cell", "data-heading": headings[n] }, cell)),
            headings.length > cells.length &&
              h("td.doing", { role: "cell" }, this.all(pieces, level)),
          ),
        ),
      ),
    );
  }
}

/** @param {Chart} chart */
const chart = ({ title, bars }) =>
  h(
    "dl.chart",
    { "aria-label": title },
    bars.map(([label, said, share]) =>
      h(
        "div",
        {},
        h("dt", {}, label),
        h("dd", {}, h("span.bar", { "--share": share }), h("b", {}, said)),
      ),
    ),
  );

/**
 * @param {Pager} pager
 * @param {Record<string, string>} words
 */
function pager({ label, page, pages, place }, words) {
  const to = (/** @type {number} */ number) => addressOf([...place, `${number}`]);
  const step = (/** @type {string} */ name, /** @type {number} */ number) =>
    number >= 1 && number <= pages
      ? h(`a.step.${name}`, { href: to(number), "aria-label": words[name] }, sign("back"))
      : h("span.step");
  return h(
    "div.pager",
    {},
    step("earlier", page - 1),
    h(
      "select",
      {
        "aria-label": label,
        "data-chosen": `${page - 1}`,
        onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) =>
          location.assign(to(target.selectedIndex + 1)),
      },
      Array.from({ length: pages }, (_, n) => h("option", {}, `${n + 1} / ${pages}`)),
    ),
    step("later", page + 1),
  );
}
