// The form for joining. A TV's has only the code, and the owner's page borrows that field.

import { h } from "./dom.js";

/** @import {Door} from "./types.js" */
/** @import {Line} from "./line.js" */

export const typed = { code: "", name: "" };

/**
 * @param {"code" | "name"} name
 * @param {string} label
 * @param {object} more Attributes of the field.
 */
const entry = (name, label, more) =>
  h(
    `label.entry.${name}`,
    {},
    h("span", {}, label),
    h("input", {
      name,
      value: typed[name],
      required: "",
      autocorrect: "off",
      spellcheck: "false",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        typed[name] = target.value;
      },
      ...more,
    }),
  );

/** @param {string} label */
export const codeEntry = (label) =>
  entry("code", label, { autocapitalize: "characters", autocomplete: "off", maxlength: 16 });

/**
 * @param {Door} door
 * @param {Line} line
 */
export function doorForm(door, line) {
  const { words } = line;
  const asksName = door.longest_name > 0;

  /** @param {boolean | null} drinking */
  function join(drinking) {
    if (!document.querySelector("form")?.reportValidity()) return;
    if (door.needs_code) line.code = typed.code;
    const { code } = line;
    line.send(asksName ? { join: { code, name: typed.name, drinking } } : { hello: { code } });
  }

  /**
   * @param {string} selector
   * @param {string} label
   * @param {() => void} onclick
   */
  const button = (selector, label, onclick) => h(selector, { type: "button", onclick }, label);

  const claim = (/** @type {string} */ name) =>
    button("button.chip", name, () => {
      typed.name = name;
      line.tell("");
    });

  return h(
    "form.joining",
    {
      onsubmit(/** @type {Event} */ event) {
        event.preventDefault();
        // The Enter key must not say for anybody that they are drinking.
        if (!door.asks_drinking) join(null);
        else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      },
    },
    door.needs_code && codeEntry(words.code),
    asksName &&
      entry("name", door.name_label || words.name, {
        autocapitalize: "words",
        autocomplete: "nickname",
        maxlength: door.longest_name,
      }),
    door.seats.length > 0 && h("div.claims", {}, h("p", {}, words.or_claim), door.seats.map(claim)),
    door.asks_drinking
      ? [
          button("button.button.primary", words.join_drinking, () => join(true)),
          button("button.button.primary.cool", words.join_dry, () => join(false)),
        ]
      : h("button.button.primary", {}, words.join),
  );
}
