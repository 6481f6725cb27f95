// Shows the owner's arrows, and opens the owner's page with a one-time code from the box.

import { send } from "./socket.js";

const button = document.getElementById("open-owner");
let code = "";
let waiting = null;

export function followTheOneTimeCode(view) {
  button.disabled = !view;
  code = view?.one_time ?? "";
  if (!code || !waiting) return;
  waiting.location = `/owner/${code}`;
  waiting = null;
}

// A browser allows a new tab only during the click, which is before there is a code.
button.onclick = () => {
  const tab = open(code ? `/owner/${code}` : "", "tavernbox-owner");
  if (code) return;
  waiting = tab;
  send({ owner: true });
};
button.onmousedown = (event) => event.preventDefault();

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

// Whoever can open this page owns the simulated box.
export function showArrows({ code }) {
  const place = document.getElementById("code");
  const arrows = code.map((name) => ARROWS[name]);
  if (place.textContent === arrows.join("")) return;
  const key = (textContent) => Object.assign(document.createElement("kbd"), { textContent });
  place.replaceChildren(...arrows.map(key));
}
