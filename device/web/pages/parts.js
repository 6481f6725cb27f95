// The small things that the phone and the TV both draw.

import { h } from "./dom.js";

/** @import {Answer, Card, Dice, Page, Picture, Revealed, Score} from "./types.js" */
/** @import {Line} from "./line.js" */

const SEAT_COLOURS = 8;
const NAMED_CARDS = 3;
const FEW_CARDS = 2;
const FEW_LINES = 4;
const TEAMS_IN_A_COLUMN = 11;
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const SIGNS = {
  left: "M19 3v18L3 12z",
  right: "M5 3v18l16-9z",
  up: "M3 20h18L12 4z",
  down: "M3 4h18l-9 16z",
  menu: "M3 5h18v2.5H3zM3 10.75h18v2.5H3zM3 16.5h18V19H3z",
  back: "M15 3l2.2 2.2L10.4 12l6.8 6.8L15 21l-9-9z",
  more: "M10 4h4v6h6v4h-6v6h-4v-6H4v-4h6z",
  tick: "M2 13l2.6-2.6 4.6 4.6L19.4 4.8 22 7.4 9.2 20.2z",
  less: "M4 10h16v4H4z",
};
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number | undefined} seat */
export const seatColour = (seat) =>
  seat === undefined ? undefined : `var(--seat-${seat % SEAT_COLOURS})`;

/** @param {string} name */
export const sign = (name) =>
  h(
    "svg.sign",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: SIGNS[/** @type {keyof typeof SIGNS} */ (name)] }),
  );

/**
 * A browser plays a GIF once for each address, so a new `showing` plays it again.
 * @param {Picture} picture
 * @param {number} [showing] Without it, the picture is still.
 */
export function image({ name, seat, turns }, showing) {
  const moves = showing !== undefined && !prefersStill.matches;
  const query = new URLSearchParams();
  if (seat !== undefined) query.set("seat", `${seat}`);
  if (moves) query.set("showing", `${showing}`);
  const path = name.split("/").map(encodeURIComponent).join("/");
  const src = `/pictures/${moves ? "" : "still/"}${path}?${query}`;
  return h("img.picture", { key: src, src, alt: "", draggable: "false", "--turns": turns });
}

/**
 * A seat's colour with its letter, for whoever cannot tell the colours apart.
 * @param {{seat: number, letter: string}} player
 */
export const badge = ({ seat, letter }) =>
  h("span.badge", { "--seat": seatColour(seat), "aria-hidden": "true" }, letter);

/**
 * @param {Score} score
 * @param {Record<string, string>} words
 * @param {boolean} [isMine]
 */
export const score = (score, words, isMine = false) =>
  h(
    "li.score",
    {
      key: score.name,
      is: { active: score.active, out: score.out, mine: isMine },
      "--seat": seatColour(score.seat),
      "aria-current": score.active && "true",
    },
    score.place ? h("span.badge.place", {}, `${score.place}`) : badge(score),
    h(
      "span.name",
      {},
      score.status && `${score.status} `,
      h("bdi", {}, score.name),
      score.bot && image({ name: "common/bot" }),
    ),
    h("b.figure", { key: score.figure }, score.figure),
    score.gauge && h("span.bar", { "--share": score.gauge[0] / score.gauge[1] }),
    score.out && h("span.unseen", {}, words.out),
    score.answered &&
      h("span.answered", { role: "img", "aria-label": words.answered }, sign("tick")),
    cards(score.hand, "hand", words),
  );

/**
 * Teams by their places, down one column after another.
 * @param {Page} page
 * @param {Record<string, string>} words
 */
export function standings({ standings, me }, words) {
  if (!standings?.length) return null;
  const columns = Math.ceil(standings.length / TEAMS_IN_A_COLUMN);
  return h(
    "ul.standings",
    {
      "aria-label": words.scores,
      "--columns": columns,
      "--rows": Math.ceil(standings.length / columns),
    },
    standings.map((each) => score(each, words, each.name === me?.name)),
  );
}

/**
 * A picture that a question is about. Any words for it would give the answer away.
 * @param {string | undefined} name
 */
export const photo = (name) =>
  name && h("div.photo", { key: name }, h("img", { src: `/pictures/${name}`, alt: "" }));

/**
 * @param {Card[] | undefined} held
 * @param {"hand" | "facing" | "legend" | "secret"} whose
 * @param {Record<string, string>} words
 */
export function cards(held, whose, words) {
  if (!held?.length) return null;
  const card = (/** @type {Card} */ { picture, name, detail, missing }) =>
    h(
      "li.card",
      { key: `${picture.name} ${missing}`, is: { missing }, title: name },
      picture.name && image(picture),
      h("span.name", {}, name),
      detail && h("b.detail", { key: detail }, detail),
      missing && h("span.unseen", {}, words.missing),
    );
  // A hand with no room for names, or with the same one twice, is only its pictures.
  const repeats = new Set(held.map(({ name }) => name)).size < held.length;
  const arePictured = whose !== "legend" && held.every(({ picture }) => picture.name);
  const full = arePictured && (held.length > NAMED_CARDS || repeats);
  return h(
    `ul.cards.${whose}`,
    { "aria-label": words[whose], is: { full, few: held.length <= FEW_CARDS } },
    held.map(card),
  );
}

/**
 * @param {number[]} faces
 * @param {number[]} faded The faces that do not count.
 */
function diceRow(faces, faded = []) {
  const hasPips = faces.every((face) => PIPS[face]);
  const die = (/** @type {number} */ face, /** @type {number} */ n) =>
    h(
      "span.die",
      { role: "img", "aria-label": `${face}`, "--n": n, is: { faded: faded.includes(face) } },
      hasPips
        ? [...PIPS[face]].map((at) => h("i", { "--x": +at % 3, "--y": Math.floor(+at / 3) }))
        : `${face}`,
    );
  return h("div.faces", {}, faces.map(die));
}

/**
 * Who chose what, a line after another.
 * @param {Revealed[] | undefined} lines
 */
export const reveal = (lines) =>
  lines &&
  h(
    "ul.reveal",
    { is: { long: lines.length > FEW_LINES } },
    lines.map(({ label, players, wins, faces, faded, more }, n) =>
      h(
        "li",
        { key: `${n} ${label}`, is: { wins }, "--n": n },
        wins && sign("tick"),
        h("bdi.what", {}, label),
        faces.length > 0
          ? diceRow(faces, faded)
          : h(
              "span.who",
              {},
              players.map(({ seat, name }) => h("bdi", { "--seat": seatColour(seat) }, name)),
              more && h("span", {}, more),
            ),
      ),
    ),
  );

/** @param {Dice[]} throws */
export function dice(throws) {
  const side = (/** @type {Dice} */ { label, faces, total }) => {
    return h(
      "div.throw",
      { is: { many: faces.length > 3 } },
      diceRow(faces),
      (faces.length !== 1 || faces[0] !== total) && h("b.total", {}, `${total}`),
      label && h("span.whose", {}, label),
    );
  };
  return h("div.dice", {}, throws.map(side));
}

/**
 * The quiz's answers, for those who only watch.
 * @param {Answer[] | undefined} shown
 */
export const answers = (shown) =>
  shown &&
  h(
    "ul.answers",
    {},
    shown.map(({ label, arrow }) => h(`li.answer.${arrow}`, {}, sign(arrow), h("span", {}, label))),
  );

/**
 * What is wrong with the line, or with the latest tap.
 * @param {Line} line
 */
export const notices = (line) =>
  h(
    "div.notices",
    { role: "alert" },
    !line.isLive && h("p.notice.searching", {}, line.words.connecting ?? "…"),
    line.isLive && line.notice && h("p.notice", { key: line.notice }, line.notice),
  );

export const confetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": "true" },
    Array.from({ length: 32 }, (_, n) =>
      h("i", { "--seat": seatColour(n), "--x": (n * 37) % 100, "--n": (n * 7) % 13 }),
    ),
  );
