// The TV's page: the game on the left, and the players and the way in on the right.

import { board, fitTheBoard, isWide } from "./board.js";
import { byId, draw, filledIn, h } from "./dom.js";
import { doorForm } from "./door.js";
import { Line } from "./line.js";
import {
  answers,
  badge,
  cards,
  confetti,
  image,
  notices,
  photo,
  reveal,
  score,
  standings,
} from "./parts.js";
import { clock, glowOf, keepTime, said, speak } from "./said.js";

/** @import {Invitation, Page, Picture} from "./types.js" */

const QUIET_ZONE = 4;
const RECENT_LINES = 3;
const TEAMS_IN_ONE_COLUMN = 12;
const READABLE_FIT = 0.85;
const SMALLEST_FIT = 0.5;

const line = new Line("tv", refit);

function render() {
  const { page } = line;
  document.body.dataset.link = line.isLive ? "live" : "down";
  document.body.dataset.number = page?.number ?? "";
  draw(byId("page"), [page && tv(page), notices(line)]);
  keepTime(line, render);
}

/** Nobody can scroll a TV. Long words take room from a wide board, and only then get smaller. */
function refit() {
  render();
  if (line.page) speak(line.page);
  for (const place of document.querySelectorAll(".telling, .players")) {
    if (!(place instanceof HTMLElement)) continue;
    place.toggleAttribute("data-tall", false);
    if (shrink(place, READABLE_FIT)) continue;
    place.toggleAttribute("data-tall", true);
    shrink(place, SMALLEST_FIT);
  }
  fitTheBoard();
}

/**
 * Makes what is in a place smaller until it fits, and says whether it does.
 * @param {HTMLElement} place
 * @param {number} smallest
 */
function shrink(place, smallest) {
  const content = /** @type {HTMLElement} */ (place.firstElementChild);
  for (let percent = 100; percent >= smallest * 100; percent -= 5) {
    place.style.setProperty("--fit", `${percent / 100}`);
    const isTooWide = [...place.querySelectorAll("h1, .text")].some(
      (words) => words.scrollWidth > words.clientWidth + 1,
    );
    if (!isTooWide && content.offsetHeight <= place.clientHeight) return true;
  }
  return false;
}

/** @param {Page} page */
function tv(page) {
  const { words } = line;
  const { scores = [], recent = [] } = page;
  const squares = page.kind !== "result" && page.board;
  const isWideBoard = squares && isWide(squares);
  const isNews = page.kind === "news" || page.kind === "result";
  const active = scores.find((each) => each.active);
  const telling = h(
    "div.told",
    { is: { news: isNews, crowded: page.answers || page.reveal, ranked: page.standings?.length } },
    page.kind === "watching" && !page.picture && !page.facing && active && badge(active),
    said(page, line),
    reveal(page.reveal),
    standings(page, words),
    answers(page.answers),
    page.kind !== "result" && cards(page.facing, "facing", words),
    page.door && doorForm(page.door, line),
  );
  return h(
    "div.tv",
    {
      "data-kind": page.kind,
      "--glow": glowOf(page),
      "--rows": Math.ceil(scores.length / 2),
      is: {
        between: page.show,
        teams: page.has_teams,
        crowd: scores.length > TEAMS_IN_ONE_COLUMN,
        tabled: page.standings?.length,
      },
    },
    h(
      "main",
      {},
      page.request && h("p.request", {}, page.request.text),
      page.banner && h("p.banner", {}, page.banner),
      clock(page, line),
      h(
        "div.scene",
        { is: { wide: isWideBoard, beside: squares && !isWideBoard, shown: page.photo } },
        photo(page.photo),
        squares && board(squares, words.board, false),
        h("div.telling", {}, telling),
      ),
      page.show && !page.has_teams && parade(page.show),
      !(page.show || page.door) &&
        h(
          "ul.recent",
          { "aria-label": words.recent },
          recent.slice(-RECENT_LINES).map((text) => h("li", { key: text }, text)),
        ),
    ),
    !page.door &&
      h(
        "aside",
        {},
        h(
          "div.players",
          {},
          h(
            "ul.scores",
            { "aria-label": words.scores },
            scores.map((each) => score(each, words)),
          ),
        ),
        page.invitation && invitation(page.invitation),
      ),
    page.kind === "result" && confetti(),
  );
}

/**
 * Twice over, so that it goes round without a seam.
 * @param {Picture[]} pictures
 */
const parade = (pictures) =>
  h(
    "div.parade",
    { "aria-hidden": "true" },
    h(
      "div",
      {},
      [...pictures, ...pictures].map((each, n) =>
        h("span", { "--n": n % pictures.length }, image(each)),
      ),
    ),
  );

/** @param {Invitation} invitation */
function invitation({ address, code, modules, wifi }) {
  const side = modules.length + 2 * QUIET_ZONE;
  const dark = modules.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  const sentence = filledIn(line.words.or_type, {
    address: h("b.address", {}, `${address}/p`),
    code: h("b.code", {}, code),
  });
  return h(
    "div.invitation",
    {},
    wifi && h("p", {}, wifi),
    h(
      "svg.qr",
      { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": line.words.scan },
      h("path", { d: dark.join("") }),
    ),
    h("h2", {}, line.words.scan),
    h("p", {}, sentence),
  );
}

addEventListener("resize", refit);
line.open();
