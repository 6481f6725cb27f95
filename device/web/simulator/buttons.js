// Pointers and keys in, edges out. Repeat and hold are the box's own work, as with real buttons.

import { send } from "./socket.js";
import { field, typeKey } from "./typing.js";

const STILL_HELD_MS = 250;
const KEYS = new Map(
  Object.entries({
    arrowup: "up",
    arrowdown: "down",
    arrowleft: "left",
    arrowright: "right",
    a: "a",
    enter: "a",
    " ": "a",
    b: "b",
    backspace: "b",
    escape: "b",
    m: "menu",
  }),
);

// A second switch for a button names that button as its value.
const nameOf = (button) => button.value || button.id;

const fingers = new Map(); // A pointer or a key, and the button under it.
const isHeld = (name) => [...fingers.values()].includes(name);

let reminder;

// The box lets go for a page that falls silent. See hal/sim/browser/fingers.py.
function edge(name, down) {
  document.getElementById(name).classList.toggle("down", down);
  send({ button: name, down });
  clearInterval(reminder);
  if (fingers.size) reminder = setInterval(send, STILL_HELD_MS, { holding: true });
}

function press(finger, name) {
  lift(finger);
  const already = isHeld(name);
  fingers.set(finger, name);
  if (!already) edge(name, true);
}

function lift(finger) {
  const name = fingers.get(finger);
  if (fingers.delete(finger) && !isHeld(name)) edge(name, false);
}

function liftAll() {
  for (const finger of fingers.keys()) lift(finger);
}

// Someone who tabbed to a button means that one.
const meansFocusedButton = ({ key, target }) =>
  (key === "Enter" || key === " ") && target.matches("button, a");

function buttonFor(event) {
  if (meansFocusedButton(event)) return nameOf(event.target);
  const key = event.key.toLowerCase();
  // A keyboard without Latin letters goes by where the key is.
  const place = key.length === 1 && key > "~" && event.code.replace("Key", "").toLowerCase();
  return KEYS.get(key) ?? KEYS.get(place);
}

function keyDown(event) {
  if (meansFocusedButton(event) && !event.target.closest("#controls")) return;
  // A key that opened a screen for typing, and is still down, is still that button.
  if (event.repeat && fingers.has(event.code)) return event.preventDefault();
  const typed = !meansFocusedButton(event) && typeKey(event);
  // Shortcuts are the browser's, and a Mac reports no key going up while Command is down.
  if (event.ctrlKey || event.metaKey || event.altKey) return liftAll();
  if (typed) return;
  const name = buttonFor(event);
  if (!name) return;
  event.preventDefault();
  if (name !== nameOf(event.target) && event.target !== field) event.target.blur();
  if (!event.repeat) press(event.code, name);
}

export function listen() {
  for (const button of document.querySelectorAll("#controls button")) {
    button.onpointerdown = (event) => {
      if (event.button !== 0) return;
      // The keys come back to the box from a phone that had them.
      if (document.activeElement?.matches("iframe")) document.activeElement.blur();
      // A touch is captured unless released, and would never be seen to leave.
      button.releasePointerCapture(event.pointerId);
      press(event.pointerId, nameOf(button));
    };
    button.onpointerup =
      button.onpointerleave =
      button.onpointercancel =
        (event) => {
          lift(event.pointerId);
        };
    // No focus from a click, so that Enter stays A; no menu from a long touch.
    button.onmousedown = button.oncontextmenu = (event) => event.preventDefault();
    // A screen reader clicks with no pointer.
    button.onclick = (event) => {
      if (event.detail || event.pointerType) return;
      press("click", nameOf(button));
      lift("click");
    };
  }
  addEventListener("keydown", keyDown);
  addEventListener("keyup", (event) => {
    if (fingers.has(event.code)) event.preventDefault();
    lift(event.code);
  });
  addEventListener("blur", liftAll);
  addEventListener("pagehide", liftAll);
  document.addEventListener("visibilitychange", liftAll);
}
