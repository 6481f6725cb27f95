// While the box wants text, the keys go to a real text field, so that the browser does the work of
// layouts, accents, input methods and pasting. Finished text is sent to the box, and wiped.

import { send } from "./socket.js";

const MAX_CHARACTERS = 256; // Well within what fits in a message.
const EDITING = new Map([
  ["Backspace", "\b"],
  ["Enter", "\n"],
]);
const INVITATION = "Type on your keyboard";

export const field = document.getElementById("typing");
let wanted = false;

function type(text) {
  if (!wanted || !text) return;
  const fits = [...text].length <= MAX_CHARACTERS;
  field.placeholder = fits ? INVITATION : `Over ${MAX_CHARACTERS} characters: not sent`;
  if (fits) send({ text });
}

function sendField() {
  const text = field.value.replaceAll("\t", " ").replace(/(?!\n)\p{Cc}/gu, "");
  field.value = "";
  type(text);
}

// Deals with a key if it belongs to the text, and says whether it did.
export function typeKey(event) {
  if (!wanted) return false;
  // An input method needs the arrows, Enter and Escape too. Safari marks its last key only by 229.
  if (event.isComposing || event.keyCode === 229) return true;
  if (event.key === "Escape" || event.key === "Tab" || event.key.startsWith("Arrow")) return false;
  if (event.key !== "Shift") field.focus(); // Shift may be the start of Shift+Tab.
  if (EDITING.has(event.key)) {
    event.preventDefault();
    // An Enter that is kept down must not finish the next player's name too.
    if (!(event.repeat && event.key === "Enter")) type(EDITING.get(event.key));
  }
  return true;
}

export function wantText(now) {
  if (now === wanted) return;
  wanted = now;
  document.body.classList.toggle("typing", wanted);
  field.placeholder = INVITATION;
  field.value = "";
  // Whoever is typing on one of the phones keeps the keyboard.
  if (!wanted) field.blur();
  else if (!document.activeElement?.matches("iframe")) field.focus();
}

field.addEventListener("input", (event) => {
  if (!event.isComposing) sendField();
});
field.addEventListener("compositionend", sendField);
// Undo would bring back, and send again, what was wiped.
field.addEventListener("beforeinput", (event) => {
  if (event.inputType.startsWith("history")) event.preventDefault();
});
// An input method starts only in a field that already has the focus, so no click may take it.
addEventListener("mousedown", (event) => {
  if (!wanted || event.target === field) return;
  event.preventDefault();
  field.focus();
});
