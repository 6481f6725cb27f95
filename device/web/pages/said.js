// What a page says: its picture, dice, headline and text, and its clock.

import { byId, h } from "./dom.js";
import { cards, dice, image, seatColour } from "./parts.js";

/** @import {Page} from "./types.js" */
/** @import {Line} from "./line.js" */

const COUNT_SECONDS = 0.7;
const COUNT_TO = 3;
const HURRY_SECONDS = 5;
const LONG_TITLE = 36;
const TICK = 100;
const SHOWINGS = 16;

let latest = "";
let showing = 0;
let nextTick = 0;

/** @param {Page} page */
export const glowOf = (page) =>
  seatColour(page.picture?.seat ?? page.scores?.find((score) => score.active)?.seat);

/** @param {Line} line */
const secondsGone = ({ page, arrivedAt }) =>
  (page?.clock?.gone ?? 0) + (performance.now() - arrivedAt) / 1000;

/** @param {string} title */
const headline = (title) => title && h("h1", { is: { long: title.length > LONG_TITLE } }, title);

/**
 * It makes an entrance whenever it says something new.
 * @param {Page} page
 * @param {Line} line
 */
export function said(page, line) {
  if (page.clock?.word) return count(page, line);
  const key = JSON.stringify([page.title, page.picture, page.dice, page.big]);
  if (key !== latest) showing = (showing + 1) % SHOWINGS;
  latest = key;
  const hasBig = page.big !== undefined;
  const isFaced = page.hand && page.facing?.[0].picture.name === page.picture?.name;
  const picture = !page.dice && !isFaced && page.picture;
  return h(
    "div.said",
    { key, is: { thrown: page.dice, fused: page.clock && !page.clock.seconds } },
    (picture || (hasBig && !page.dice)) &&
      h(
        "div.hero",
        {},
        picture && image(picture, showing),
        hasBig && h("b.big", {}, `${page.big}`),
      ),
    page.dice && dice(page.dice),
    h(
      "div.words",
      {},
      page.caption && h("p.caption", {}, page.caption),
      headline(page.title),
      page.text?.map((text) => h("p.text", {}, text)),
      cards(page.legend, "legend", line.words),
    ),
  );
}

/**
 * @param {Page} page
 * @param {Line} line
 */
function count({ clock, title, text }, line) {
  const number = Math.floor(secondsGone(line) / COUNT_SECONDS) + 1;
  const isCounting = number <= COUNT_TO;
  const isOver = secondsLeft(line) === 0;
  const shown = isCounting ? `${number}` : clock?.word;
  return h(
    "div.said.counting",
    {},
    h("b.count", { key: shown, is: { word: !isCounting }, role: "alert" }, shown),
    h("div.words", {}, headline(title), isOver && text?.map((each) => h("p.text", {}, each))),
  );
}

/** @param {Line} line */
function secondsLeft(line) {
  const { seconds = 0, word = "" } = line.page?.clock ?? {};
  const gone = secondsGone(line) - (word ? COUNT_TO * COUNT_SECONDS : 0);
  return gone < 0 ? seconds || 1 : Math.max(0, seconds - gone);
}

/**
 * One that ends at a secret moment is a fuse, which shows no progress.
 * @param {Page} page
 * @param {Line} line
 */
export function clock({ clock }, line) {
  if (!clock?.seconds) return clock && !clock.word && h("div.fuse");
  const left = secondsLeft(line);
  return h(
    "div.clock",
    {
      role: "timer",
      "aria-label": line.words.seconds_left,
      is: { late: left <= HURRY_SECONDS, waiting: clock.word && left === clock.seconds },
    },
    h("span.bar", { "--share": (left / clock.seconds).toFixed(3) }),
    h("b", {}, `${Math.ceil(left)}`),
  );
}

/**
 * Draws again shortly, for as long as a clock has something to show.
 * @param {Line} line
 * @param {() => void} again
 */
export function keepTime(line, again) {
  clearTimeout(nextTick);
  if (line.page?.clock && secondsLeft(line) > 0) nextTick = setTimeout(again, TICK);
}

/**
 * For a screen reader, which says this whenever it changes.
 * @param {Page} page
 */
export function speak({ caption, title, text = [], request }) {
  const spoken = [request?.text, caption, title, ...text].filter(Boolean).join("\n");
  if (byId("spoken").textContent !== spoken) byId("spoken").textContent = spoken;
}
