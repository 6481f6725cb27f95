// Files to and from the box, a chunk at a time over the socket.

/** @import {Line} from "./line.js" */
/** @import {Outcome, Progress} from "./types.js" */

/**
 * @typedef {object} Sending
 * @property {string} id Of the place for uploads that it was given to.
 * @property {string[]} [place]
 * @property {File} file
 * @property {number} key
 * @property {number} [ticket]
 * @property {number} [got]
 * @property {Outcome} [outcome]
 */

const CHUNK_MARK = new Uint8Array(1);
const LONGEST_NAME = 500;
const LINK_LASTS = 60000;

/** They go one after another, so that the box holds one at a time. */
export class Uploads {
  /** @param {Line} line */
  constructor(line) {
    this.line = line;
    /** @type {Sending[]} */
    this.all = [];
    this.keys = 0;
    this.queue = Promise.resolve();
  }

  get areUnderWay() {
    return this.all.some((each) => !each.outcome);
  }

  /**
   * @param {string} id
   * @param {File[]} files
   */
  add(id, files) {
    if (!this.areUnderWay) this.all = [];
    for (const file of files) {
      /** @type {Sending} */
      const sending = { id, place: this.line.page?.place, file, key: ++this.keys };
      this.all.push(sending);
      this.queue = this.queue.then(async () => {
        if (!sending.outcome) await this.send(sending);
        this.line.changed();
      });
    }
    this.line.changed();
  }

  /** @param {Sending} sending */
  cancel(sending) {
    if (sending.ticket) this.line.send({ cancel: sending.ticket });
    else sending.outcome = { cancelled: true };
    this.line.changed();
  }

  /** @param {Sending} sending */
  async send(sending) {
    const { line } = this;
    const { id, place, file } = sending;
    let [sent, length, room, isUnreadable] = [0, 0, 0, false];
    let reading = Promise.resolve();

    async function sendWhatIsDue() {
      while (sent < file.size && sent - (sending.got ?? 0) < room && !sending.outcome) {
        const chunk = await new Blob([CHUNK_MARK, file.slice(sent, sent + length)]).arrayBuffer();
        if (!sending.outcome) line.socket?.send(chunk);
        sent += length;
      }
    }

    const giveUp = () => {
      isUnreadable = true;
      this.cancel(sending);
    };

    /** @param {Progress} news */
    function hear({ ticket, got = 0, chunk, ahead }) {
      const percent = (/** @type {number} */ bytes) => Math.floor((100 * bytes) / file.size);
      const hasMoved = percent(got) !== percent(sending.got ?? -file.size);
      if (chunk && ahead) [length, room] = [chunk, chunk * ahead];
      Object.assign(sending, { ticket, got });
      reading = reading.then(sendWhatIsDue).catch(giveUp);
      if (hasMoved) line.changed();
    }

    const name = [...file.name].slice(-LONGEST_NAME).join("");
    const outcome = await line.request({ upload: id, place, name, size: file.size }, hear);
    sending.outcome = isUnreadable ? { fault: line.words.unreadable } : outcome;
  }
}

/**
 * Does what a control stands for. If that brings a file, the browser saves it once it is whole.
 * @param {Line} line
 * @param {string} id
 * @param {unknown} value
 */
export async function act(line, id, value) {
  let name = "";
  /** @type {BlobPart[]} */
  const chunks = [];
  const outcome = await line.request({ do: id, value }, ({ ticket, download, bytes }) => {
    name ||= download ?? "";
    if (bytes) chunks.push(Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)));
    line.send({ more: ticket }, false);
  });
  if (name && !outcome.fault && !outcome.cancelled) {
    const href = URL.createObjectURL(new Blob(chunks, { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LASTS);
  }
  return outcome;
}
