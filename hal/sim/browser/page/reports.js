// Tells the box about button edges. Each request repeats every edge that is still unanswered,
// so none has to wait for another, not even the last one from a closing tab. See fingers.py.

import { textInFlight } from "./typing.js";

const STILL_HELD_MS = 250;
const MAX_EDGES = 100; // What fits in a request. Only a box that has hung lets more pile up.

const page = crypto.randomUUID().replaceAll("-", "");
const unanswered = [];
let first = 0;
let reminder;

function forget(upTo) {
  if (upTo <= first) return;
  unanswered.splice(0, upTo - first);
  first = upTo;
}

async function send() {
  if (textInFlight()) await textInFlight();
  const upTo = first + unanswered.length;
  const body = [page, first, ...unanswered].join(" ");
  try {
    await (await fetch("buttons", { method: "POST", body, keepalive: true })).text();
  } catch {
    // The box is off. Presses must not wait for it and answer a question nobody has seen.
  }
  forget(upTo);
}

export function report(edge, holding) {
  unanswered.push(edge);
  forget(first + unanswered.length - MAX_EDGES);
  send();
  clearInterval(reminder);
  if (holding) reminder = setInterval(send, STILL_HELD_MS);
}
