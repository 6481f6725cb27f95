// The form for joining. A TV's has only the code.

import { h } from "./dom.js";

/** @import {Door} from "./types.js" */
/** @import {Line} from "./line.js" */

const typed = { code: "", name: "" };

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
   * @param {"code" | "name"} name
   * @param {object} more
   */
  const input = (name, more) =>
    h(
      `label.entry.${name}`,
      {},
      h("span", {}, (name === "name" && door.name_label) || words[name]),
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
    door.needs_code &&
      input("code", { autocapitalize: "characters", autocomplete: "off", maxlength: 16 }),
    asksName &&
      input("name", {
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
