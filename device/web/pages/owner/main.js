// The owner's page: the door, or the sections beside or above the one that is open.

import { fitTheBoard } from "../board.js";
import { byId, draw, h } from "../dom.js";
import { codeEntry, typed } from "../door.js";
import { image } from "../parts.js";
import { speak } from "../said.js";
import { Controls } from "./controls.js";
import { addressOf, Line } from "./line.js";
import { Pieces } from "./pieces.js";

/** @import {Page} from "./types.js" */

const line = new Line(render);
const controls = new Controls(line);
const pieces = new Pieces(controls);
let shownPlace = "";

function render() {
  const { page, words } = line;
  const place = page?.place ? addressOf(page.place) : "";
  const hadFocus = document.activeElement !== document.body;
  const section = page?.sections?.find(({ key }) => key === page.place?.[0]);
  if (place !== shownPlace) controls.forget();
  controls.drawn.clear();
  document.body.dataset.link = line.isLive ? "live" : "down";
  document.body.dataset.place = page?.place ? `#${page.place.join("/")}` : "";
  document.title = [section?.title, words.title ?? "Tavernbox"].filter(Boolean).join(" · ");
  draw(byId("page"), [page && (section ? frame(page, section.title) : door(page)), notices()]);
  controls.showTheChosen();
  fitTheBoard();
  for (const piece of page?.pieces ?? []) if (piece.kind === "game") speak(piece.page);
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  const hasMoved = place !== shownPlace && shownPlace !== "";
  if (hasMoved) scrollTo(0, 0);
  if (place !== shownPlace) document.querySelector("[aria-current=page]")?.scrollIntoView(NEAREST);
  // Or a keyboard and a screen reader would start again from the top.
  if (hasMoved || (hadFocus && document.activeElement === document.body))
    document.getElementById("sheet")?.focus({ preventScroll: true });
  shownPlace = place;
}

/** @type {ScrollIntoViewOptions} */
const NEAREST = { block: "nearest", inline: "center" };

// The landmarks are roles, since the phone's style sheet lays out the elements of those names.

/**
 * @param {Page} page
 * @param {string} title
 */
function frame(page, title) {
  const { words } = line;
  return h(
    "div.frame",
    {},
    h(
      "div.top",
      { role: "banner" },
      image({ name: "common/logo" }),
      h("p", {}, h("bdi", {}, page.venue), h("small", {}, words.title)),
      h("button.chip", { type: "button", onclick: () => line.send({ leave: true }) }, words.leave),
    ),
    h(
      "nav",
      { "aria-label": words.sections },
      page.sections?.map(({ key, title, picture }) =>
        h(
          "a",
          { key, href: addressOf([key]), "aria-current": key === page.place?.[0] && "page" },
          image({ name: picture }),
          h("span", {}, title),
        ),
      ),
    ),
    h(
      "div.sheet",
      { key: page.place?.[0], id: "sheet", role: "main", tabindex: -1, "aria-label": title },
      h("h1", {}, title),
      pieces.all(page.pieces ?? [], 2),
    ),
    page.ask && question(page.ask),
  );
}

/**
 * Cancel has the focus, so that a stray Enter changes nothing.
 * @param {NonNullable<Page["ask"]>} ask
 */
function question({ ticket, text, answers }) {
  const cancel = () => line.send({ cancel: ticket });
  return h(
    "dialog",
    { key: ticket, "aria-labelledby": "question", oncancel: cancel },
    h("p", { id: "question" }, text),
    answers.map((label, answer) =>
      h("button.button", { type: "button", onclick: () => line.send({ answer, ticket }) }, label),
    ),
    h("button.chip", { type: "button", autofocus: "", onclick: cancel }, line.words.cancel),
  );
}

/** @param {Page} page */
function door(page) {
  const { words } = line;
  return h(
    "form.gate",
    {
      onsubmit(/** @type {Event} */ event) {
        event.preventDefault();
        line.notice = "";
        line.send({ code: typed.code });
        render();
      },
    },
    h(
      "div",
      { role: "main" },
      image({ name: "common/padlock" }),
      h("h1", {}, words.title),
      h("div", { role: "alert" }, line.notice && h("p.prose.warning", {}, line.notice)),
      h("p.hint", { role: "status" }, page.door),
      codeEntry(words.one_time_code),
      h("button.button.primary", {}, words.open),
    ),
  );
}

function notices() {
  const isSearching = !line.isLive && !line.rests;
  if (line.page?.sections) typed.code = "";
  return h(
    "div.notices",
    { role: "status" },
    isSearching && h("p.notice.searching", {}, line.words.connecting ?? "…"),
    !isSearching && controls.said && h("p.notice", { key: controls.said }, controls.said),
  );
}

// A file that is dropped beside its place would otherwise take the page's place.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener("beforeunload", (event) => controls.uploads.areUnderWay && event.preventDefault());
addEventListener("resize", render);
addEventListener("touchstart", () => {}, { passive: true });
line.open();
