// A socket to the box that comes back by itself. Each page says what goes over it.

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;

/** A subclass gives `opened` and `receive`, and calls `answered` when the box has sent a page. */
export class Connection {
  /**
   * @param {string} path
   * @param {number} patience Milliseconds of silence after which the socket is taken for dead.
   */
  constructor(path, patience) {
    this.path = path;
    this.patience = patience;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isLive = false;
    this.arrivedAt = 0;
    /** It does not come back until `connect` is called. */
    this.rests = false;
    this.pause = FIRST_PAUSE;
    this.nextTry = 0;
  }

  opened() {}

  /** @param {any} _message */
  receive(_message) {}

  closed() {}

  connect() {
    this.hangUp();
    this.rests = false;
    const socket = new WebSocket(`ws://${location.host}${this.path}`);
    socket.onopen = () => this.opened();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => {
      this.hangUp();
      if (!this.rests) this.tryAgainIn(this.pause * (1 + Math.random() / 2));
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
    };
    this.socket = socket;
    this.tryAgainIn(this.patience);
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.isLive = false;
    this.closed();
  }

  /**
   * Only sending shows that the box has lost its power and come back.
   * @param {number} milliseconds
   */
  keepAliveEvery(milliseconds) {
    setInterval(() => this.isLive && this.socket?.send(""), milliseconds);
  }

  /** @param {number} milliseconds */
  tryAgainIn(milliseconds) {
    clearTimeout(this.nextTry);
    this.nextTry = setTimeout(() => this.connect(), milliseconds);
  }

  stopWaiting() {
    clearTimeout(this.nextTry);
  }

  /**
   * @param {object} message
   * @param {boolean} [isAnswered] If so, silence means that the socket is dead.
   */
  send(message, isAnswered = true) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (isAnswered) this.tryAgainIn(this.patience);
  }

  /** @param {{language: string}} page */
  answered({ language }) {
    this.arrivedAt = performance.now();
    this.isLive = true;
    this.pause = FIRST_PAUSE;
    document.documentElement.lang = language.replace("_", "-");
  }
}
