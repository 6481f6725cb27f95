// All that a phone's sign-in window shows on the box's own Wi-Fi. It leads nowhere, since that
// window forgets its storage, and would lose a seat.

import { Connection } from "./connection.js";
import { byId, draw, filledIn, h } from "./dom.js";
import { image, sign } from "./parts.js";

/** @import {Message} from "./types.js" */

const PATIENCE = 5000;
const SEEN = "/welcome/seen";
// Android closes the window as soon as its check succeeds, so that must not be before it is read.
const READING_TIME = 8000;

class Welcome extends Connection {
  opened() {
    this.send({ hello: { role: "phone", languages: navigator.languages } });
  }

  /** @param {Message} message */
  receive({ page, words }) {
    if (!page || !words) return;
    this.answered(page);
    this.stopWaiting();
    this.hangUp();
    draw(byId("page"), [welcome(page.caption, words)]);
    setTimeout(() => fetch(SEEN).catch(() => {}), READING_TIME);
  }
}

/**
 * @param {string | undefined} venue
 * @param {Record<string, string>} words
 */
function welcome(venue, words) {
  const address = h("b.address", {}, location.host);
  return h(
    "main.phone.welcome",
    { tabindex: 0 },
    h(
      "div.said",
      {},
      image({ name: "common/logo" }),
      h("div.words", {}, h("p.caption", {}, venue), h("h1.long", {}, words.on_the_wifi)),
    ),
    h("p.step", {}, words.no_internet),
    // A phone checks for the internet again when this window loads another page.
    location.pathname === SEEN
      ? h("p.done", { role: "status" }, sign("tick"), words.close_now)
      : h("a.button.primary", { href: SEEN }, words.stay),
    h("p.step", {}, filledIn(words.next_code, { address })),
    h("p.text", {}, words.mobile_data),
  );
}

new Welcome("/welcome/ws", PATIENCE).connect();
