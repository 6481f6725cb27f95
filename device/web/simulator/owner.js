// Opens the owner's page in a tab of its own, with a one-time code that the box is asked to show.

import { send } from "./socket.js";

const button = document.getElementById("open-owner");
let code = "";
let waiting = null;

export function followTheCode(view) {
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
