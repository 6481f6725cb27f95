// The owner's buttons, switches, fields and uploads, with what is typed, armed or on its way.

import { byId, h } from "../dom.js";
import { sign } from "../parts.js";
import { act, Uploads } from "./transfers.js";

/** @import {Line} from "./line.js" */
/** @import {Sending} from "./transfers.js" */
/** @import {Button, Control, Field, Login, Select, Switch, Upload} from "./types.js" */

const SETTLING = 400;
const SAID_STAYS = 6000;

export class Controls {
  /** @param {Line} line */
  constructor(line) {
    this.line = line;
    this.uploads = new Uploads(line);
    /** @type {Map<string, unknown>} By id, the values that the box has yet to answer. */
    this.pending = new Map();
    /** @type {Map<string, string>} */
    this.typed = new Map();
    /** @type {Map<string, string>} */
    this.faults = new Map();
    /** @type {Set<string>} The ids that are on the page, each with a place for its fault. */
    this.drawn = new Set();
    /** The button that has had the first of its two taps. */
    this.armed = "";
    this.armedAt = 0;
    /** What the latest request came to. */
    this.said = "";
    this.saidEnds = 0;
  }

  /** The page has turned to another place. An entry that was refused must not seem to hold. */
  forget() {
    const refused = [...this.faults].find(([id]) => this.typed.has(id));
    if (refused) setTimeout(() => this.say(refused[1]));
    this.typed.clear();
    this.faults.clear();
    this.armed = "";
  }

  /** @param {string} words */
  say(words) {
    this.said = words;
    clearTimeout(this.saidEnds);
    if (words) this.saidEnds = setTimeout(() => this.say(""), SAID_STAYS);
    this.line.changed();
  }

  /**
   * One at a time for each control, so that a double tap is one tap.
   * @param {string} id
   * @param {unknown} [value]
   * @param {string} [whenDone]
   */
  async send(id, value, whenDone = "") {
    if (this.pending.has(id)) return;
    this.pending.set(id, value);
    this.faults.delete(id);
    this.armed = "";
    this.say("");
    const { said, fault, cancelled } = await act(this.line, id, value);
    this.pending.delete(id);
    if (fault && this.drawn.has(id)) this.faults.set(id, fault);
    if (!fault && this.typed.get(id) === value) this.typed.delete(id);
    const done = cancelled ? this.line.words.cancelled : whenDone;
    this.say(this.faults.has(id) ? "" : (fault ?? said ?? done));
    if (!this.faults.has(id)) return;
    requestAnimationFrame(() =>
      document.getElementById(`about-${id}`)?.scrollIntoView({ block: "nearest" }),
    );
  }

  /** @param {Control} control */
  remarks({ id, note }) {
    const fault = this.faults.get(id);
    this.drawn.add(id);
    return h(
      "div.remarks",
      { id: `about-${id}` },
      note && h("p.hint", {}, note),
      fault && h("p.fault", { role: "alert" }, fault),
    );
  }

  /** @param {Button} button */
  button(button) {
    const { id, label, confirm, style = "plain" } = button;
    const armed = this.armed === id;
    const onclick = () => {
      if (confirm && !armed) {
        [this.armed, this.armedAt] = [id, performance.now()];
        this.line.changed();
      } else if (!armed || performance.now() > this.armedAt + SETTLING) this.send(id);
    };
    const onblur = () => {
      if (this.armed !== id) return;
      this.armed = "";
      // Later, since a blur also comes while an element is being taken away.
      setTimeout(this.line.changed);
    };
    return h(
      "div.action",
      { key: label },
      h(
        "button.button",
        {
          type: "button",
          is: { [style]: true, armed, sent: this.pending.has(id) },
          "aria-describedby": `about-${id}`,
          onclick,
          onblur,
        },
        h(
          "span.wording",
          {},
          h("span", {}, label),
          armed &&
            h(
              "span.wording",
              { role: "alert" },
              h("span.note", {}, confirm),
              h("span.again", {}, this.line.words.tap_again),
            ),
        ),
      ),
      this.remarks(button),
    );
  }

  /** @param {Switch} control */
  switch(control) {
    const { id, label } = control;
    const on = Boolean(this.pending.get(id) ?? control.on);
    return h(
      "div.setting.switched",
      { key: id },
      h(
        "button.switch",
        {
          type: "button",
          role: "switch",
          "aria-checked": `${on}`,
          "aria-describedby": `about-${id}`,
          onclick: () => this.send(id, !on),
        },
        h("span", {}, label),
        h("span.track", {}, h("span.knob", {}, sign("tick"))),
      ),
      this.remarks(control),
    );
  }

  /** @param {Field} field */
  field(field) {
    const { id, label, value = "", longest, figures } = field;
    const typed = this.typed.get(id) ?? value;
    return h(
      "form.setting",
      {
        key: id,
        onsubmit: (/** @type {Event} */ event) => {
          event.preventDefault();
          byId(id).focus();
          this.send(id, typed, this.line.words.saved);
        },
      },
      h("label", { for: id }, label),
      h(
        "div.entering",
        {},
        h("input", {
          id,
          value: typed,
          maxlength: longest,
          inputmode: figures && "decimal",
          autocomplete: "off",
          enterkeyhint: "done",
          "aria-describedby": `about-${id}`,
          "aria-invalid": this.faults.has(id) && "true",
          oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
            this.typed.set(id, target.value);
            this.line.changed();
          },
          // Leaving the field saves it too, as choosing from a list does.
          onchange: () => {
            const entered = this.typed.get(id) ?? value;
            if (entered !== value) this.send(id, entered, this.line.words.saved);
          },
        }),
        typed !== value && h("button.button.primary", {}, this.line.words.save),
      ),
      this.remarks(field),
    );
  }

  /** @param {Login} login */
  login(login) {
    const { id, label, labels } = login;
    const ids = [`${id}-name`, `${id}-password`];
    const typed = [this.typed.get(ids[0]) ?? login.name ?? "", this.typed.get(ids[1]) ?? ""];
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      await this.send(id, typed);
      if (!this.faults.has(id)) this.typed.delete(ids[1]);
      this.line.changed();
    };
    const entry = (/** @type {number} */ at) => [
      h("label", { for: ids[at] }, labels[at]),
      h(
        "div.entering",
        { key: at },
        h("input", {
          id: ids[at],
          value: typed[at],
          type: at ? "password" : "text",
          // Browsers offer to keep a password whatever "off" says, but not a one-time code.
          autocomplete: at ? "one-time-code" : "off",
          autocapitalize: "none",
          autocorrect: "off",
          spellcheck: "false",
          "aria-describedby": `about-${id}`,
          oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
            this.typed.set(ids[at], target.value);
            this.line.changed();
          },
        }),
      ),
    ];
    return h(
      "form.setting",
      { key: id, onsubmit },
      entry(0),
      entry(1),
      this.remarks(login),
      h("div.action", {}, h("button.button.primary", {}, label)),
    );
  }

  /** @param {Select} select */
  select(select) {
    const { id, label, choices } = select;
    return h(
      "div.setting",
      { key: id },
      h("label", { for: id }, label),
      h(
        "select",
        {
          id,
          "data-chosen": `${this.pending.get(id) ?? select.chosen}`,
          "aria-describedby": `about-${id}`,
          onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) =>
            this.send(id, target.selectedIndex, this.line.words.saved),
        },
        choices.map((choice) => h("option", {}, choice)),
      ),
      this.remarks(select),
    );
  }

  /** A list can be given its value only once its options are in it. */
  showTheChosen() {
    for (const select of document.querySelectorAll("select")) {
      const chosen = Number(select.dataset.chosen);
      if (select.selectedIndex !== chosen) select.selectedIndex = chosen;
    }
  }

  /** @param {Upload} upload */
  upload(upload) {
    const { id, label, several } = upload;
    const take = (/** @type {FileList | null | undefined} */ files) =>
      this.uploads.add(id, [...(files ?? [])].slice(0, several ? undefined : 1));
    /** @param {DragEvent & {currentTarget: HTMLElement}} event */
    const drag = (event) => {
      event.preventDefault();
      event.currentTarget.toggleAttribute("data-over", event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer?.files);
    };
    return h(
      "div.upload",
      { key: id, ondragover: drag, ondragleave: drag, ondrop: drag },
      h(
        "label.button.primary",
        {},
        sign("more"),
        label,
        h("input.unseen", {
          type: "file",
          multiple: several && "",
          "aria-describedby": `about-${id}`,
          onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => {
            take(target.files);
            target.value = "";
          },
        }),
      ),
      several && h("p.dropping", {}, this.line.words.or_drop),
      this.remarks(upload),
      h(
        "ul.sendings",
        { "aria-live": "polite" },
        this.uploads.all.filter((each) => each.id === id).map((each) => this.sending(each)),
      ),
    );
  }

  /** @param {Sending} sending */
  sending(sending) {
    const { words } = this.line;
    const { file, key, got, outcome } = sending;
    const isWhole = got !== undefined && got >= file.size;
    const state = outcome?.cancelled ? words.cancelled : (outcome?.fault ?? outcome?.said);
    const tone = outcome?.fault ? "warning" : outcome && !outcome.cancelled ? "good" : "quiet";
    return h(
      "li.sending",
      { key, is: { [tone]: true } },
      h("bdi", {}, file.name),
      !outcome &&
        !isWhole &&
        h(
          "button.chip",
          { type: "button", onclick: () => this.uploads.cancel(sending) },
          words.cancel,
        ),
      !outcome &&
        got !== undefined &&
        h("progress", { max: file.size || 1, value: got, "aria-label": file.name }),
      h("p", {}, outcome ? state : isWhole ? words.reading : got === undefined && words.queued),
    );
  }
}
