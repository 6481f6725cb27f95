// The phone's page: who you are on top, what is happening in the middle, and buttons by the thumb.

import { board, fitTheBoard, isWide } from "./board.js";
import { chime } from "./chime.js";
import { Controls } from "./controls.js";
import { byId, draw, h } from "./dom.js";
import { doorForm } from "./door.js";
import { Line } from "./line.js";
import {
  answers,
  badge,
  cards,
  confetti,
  notices,
  photo,
  reveal,
  score,
  seatColour,
  sign,
  standings,
} from "./parts.js";
import { clock, glowOf, keepTime, said, speak } from "./said.js";

/** @import {Button, Page} from "./types.js" */

const RECENT_LINES = 3;
const ROUNDING = 3;
const SHORT_LABEL = 14;

const line = new Line("phone", changed);
const controls = new Controls(line, render);
let roomMadeFor = "";

/** @param {Page | null} before */
function changed(before) {
  const { page } = line;
  const hadFocus = document.activeElement !== document.body;
  if (page && page !== before) {
    controls.turnTo(page, before);
    speak(page);
    if ((page.alert && !before?.alert) || (page.request && !before?.request)) chime();
  }
  render();
  const main = document.querySelector("main");
  if (page?.title !== before?.title) main?.scrollTo(0, 0);
  // A keyboard that opened by itself would cover the picture that the question is about.
  if (page?.field?.longest && !before?.field && !page.photo)
    document.querySelector("input")?.focus();
  // Or a keyboard and a screen reader would start again from the top at every move.
  if (hadFocus && document.activeElement === document.body) main?.focus();
}

function render() {
  const { page } = line;
  document.body.dataset.link = line.isLive ? "live" : "down";
  document.body.dataset.number = page?.number ?? "";
  document.title = page?.alert ? `● ${page.title}` : "Tavernbox";
  draw(byId("page"), [page && phone(page), notices(line)]);
  makeRoom();
  fitTheBoard();
  keepTime(line, render);
}

/** Rather than scroll, a page gives up a board that is not needed, and then draws smaller. */
function makeRoom() {
  const main = document.querySelector("main");
  const shown = [line.page?.number, line.arrivedAt, innerWidth, innerHeight].join();
  if (!main || shown === roomMadeFor) return;
  roomMadeFor = shown;
  const steps = main.querySelector(".spare") ? ["", "boardless", "boardless tight"] : ["", "tight"];
  for (const step of steps) {
    main.dataset.fit = step;
    if (!overflows(main)) break;
  }
}

/**
 * By the parts' own heights, since `scrollHeight` also counts what an animation has moved.
 * @param {HTMLElement} column
 */
function overflows(column) {
  const { rowGap, paddingTop } = getComputedStyle(column);
  const heights = [...column.children].map((part) => part.clientHeight).filter(Boolean);
  const between = parseFloat(paddingTop) + (heights.length - 1) * parseFloat(rowGap);
  return heights.reduce((sum, height) => sum + height, between) > column.clientHeight + ROUNDING;
}

/** @param {Page} page */
function phone(page) {
  return h(
    "div.phone",
    {
      "data-kind": page.kind,
      is: { alert: page.alert, teams: page.has_teams },
      "--glow": glowOf(page),
      "--mine": seatColour(page.me?.seat),
    },
    (page.me || page.menu) && header(page),
    main(page),
    footer(page),
    page.kind === "result" && confetti(),
  );
}

/** @param {Page} page */
function header({ me, standing, banner, menu }) {
  return h(
    "header",
    {},
    me && [badge(me), h("p.me", {}, h("bdi", {}, me.name), standing && h("small", {}, standing))],
    h("p.banner", { key: banner }, banner),
    menu &&
      h(
        "button.menu",
        { type: "button", "aria-label": menu.label, onclick: () => line.tap(menu.id) },
        sign("menu"),
      ),
  );
}

/** @param {Page} page */
function main(page) {
  const { words } = line;
  const tapping = controls.tapping(page);
  const choices = controls.choicesOf(page);
  const isNews = page.kind === "news" || page.kind === "result" || Boolean(page.clock?.word);
  const squares = page.kind !== "result" && page.board;
  const spare = squares && !isNews && !tapping.choices.length && !areTurns(choices);
  const isCrowded =
    page.field ||
    page.reveal ||
    page.answers ||
    page.rows ||
    page.door ||
    page.standings ||
    choices.length > 2;
  return h(
    "main",
    { tabindex: 0, is: { crowded: isCrowded }, onclick: cancelOutsideButtons },
    clock(page, line),
    photo(page.photo),
    h(
      "div.scene",
      { is: { boarded: squares && !isNews, over: squares && isNews, spare, news: isNews } },
      said(page, line),
      squares && board(squares, words.board, isWide(squares) && innerHeight > innerWidth, tapping),
    ),
    page.kind !== "result" && held(page),
    reveal(page.reveal),
    standings(page, words),
    answers(page.answers),
    secret(page),
    page.door && doorForm(page.door, line),
    page.rows && controls.rows(page.rows),
    page.field && controls.field(page.field),
    choices.length > 0 ? choiceList(page, choices) : !isCrowded && recent(page),
  );
}

/** @param {{target: Element}} event */
function cancelOutsideButtons({ target }) {
  if (target.isConnected && !target.closest("button")) controls.cancel();
}

/**
 * Whether they are one picture turned different ways, to be compared with the board.
 * @param {Button[]} choices
 */
const areTurns = (choices) => choices.some((choice) => choice.picture?.turns);

/** @param {Page} page */
function held({ hand, facing, sides }) {
  const words = { ...line.words, ...sides };
  const side = (/** @type {"hand" | "facing"} */ whose, /** @type {Page["hand"]} */ shown) =>
    shown?.length
      ? h(
          "div.side",
          { key: whose },
          isVersus && h("p", { "aria-hidden": "true" }, words[whose]),
          cards(shown, whose, words),
        )
      : null;
  const isVersus = Boolean(facing?.length && hand?.length);
  return h("div.held", { is: { versus: isVersus } }, side("facing", facing), side("hand", hand));
}

/** @param {Page} page */
function secret({ secret, sealed, kind }) {
  const { words } = line;
  return [
    sealed && h("div.secret", {}, h("p", {}, words.sealed), h("b", {}, sealed)),
    secret &&
      kind !== "result" &&
      h("div.secret", {}, h("p", {}, words.secret), cards(secret, "secret", words)),
  ];
}

/**
 * @param {Page} page
 * @param {Button[]} choices
 */
function choiceList(page, choices) {
  const isBare = (/** @type {Button} */ each) => !(each.note || each.cost || each.arrow);
  const isBeside = page.choices?.some((choice) => choice.square) && !controls.picked;
  const turns = areTurns(choices);
  const tiles =
    (turns || choices.length > 3) && choices.every((each) => each.picture && isBare(each));
  const isShort = choices.every((each) => isBare(each) && each.label.length <= SHORT_LABEL);
  const isRelay = page.clock && !page.clock.seconds;
  const isAlone = choices.length === 1 && !page.field;
  const leads = !isBeside && (isAlone || page.kind === "result" || isRelay);
  const hasTicks = choices.some((choice) => choice.ticked !== undefined);
  return h(
    "div.choices",
    {
      key: `${page.title} ${controls.picked}`,
      is: {
        tiles,
        many: choices.length > 6,
        turns,
        pairs: !tiles && isShort && choices.length > 3,
        beside: isBeside,
        docked: choices.length <= 2 && !page.field,
        relay: isRelay,
      },
    },
    choices.map((choice, n) =>
      controls.button(choice, {
        primary: hasTicks ? choice.ticked === undefined : leads && n === 0,
      }),
    ),
  );
}

/** @param {Page} page */
function recent({ recent = [], kind, board }) {
  const lines = recent.slice(board ? -2 : -RECENT_LINES);
  return (
    kind !== "menu" &&
    h(
      "ul.recent",
      { "aria-label": line.words.recent },
      lines.map((text) => h("li", { key: text }, text)),
    )
  );
}

/** @param {Page} page */
function footer({ request, back, shortcuts = [], scores = [], me, has_teams }) {
  const chip = (/** @type {Button} */ { id, label }, symbol = "") =>
    h(
      "button.chip",
      { key: label, type: "button", "data-id": id, onclick: () => controls.send(id) },
      symbol && sign(symbol),
      h("span", {}, label),
    );
  return h(
    "footer",
    {},
    request && controls.request(request),
    (back || shortcuts.length > 0) &&
      h(
        "div.shortcuts",
        {},
        back && chip(back, "back"),
        shortcuts.map((each) => chip(each)),
      ),
    scores.length > 0 &&
      h(
        "ul.scores",
        { "aria-label": line.words.scores, is: { many: scores.length > 4 } },
        scores.map((each) => score(each, line.words, has_teams && each.name === me?.name)),
      ),
  );
}

addEventListener("resize", render);
// Safari shows a button as pressed only on a page that listens for touches.
addEventListener("touchstart", () => {}, { passive: true });
line.open();
