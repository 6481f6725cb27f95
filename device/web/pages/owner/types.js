// What the box sends, as device/box/owner_page/sheet.py drafts it. No browser fetches this file.

/**
 * @typedef {{kind: "heading" | "text", text: string, tone?: string}} Words
 * @typedef {{kind: "values", values: string[][]}} Values
 * @typedef {{kind: "chart", title: string, bars: [string, string, number][]}} Chart
 * @typedef {{kind: "card", title: string, note?: string, picture?: string, tone?: string,
 *   gif?: string, pieces: Piece[]}} Card
 * @typedef {{cells: string[], tone: string, pieces: Piece[]}} Row
 * @typedef {{kind: "table", title: string, headings: string[], rows: Row[]}} Table
 * @typedef {{kind: "link", label: string, note?: string, place: string[]}} Link
 * @typedef {{kind: "pager", label: string, page: number, pages: number, place: string[]}} Pager
 * @typedef {{id: string, label: string, note?: string}} Control
 * @typedef {Control & {kind: "button", confirm?: string, style?: string}} Button
 * @typedef {Control & {kind: "switch", on: boolean}} Switch
 * @typedef {Control & {kind: "field", value?: string, longest: number, figures: boolean}} Field
 * @typedef {Control & {kind: "login", labels: string[], name?: string}} Login
 * @typedef {Control & {kind: "select", choices: string[], chosen: number}} Select
 * @typedef {Control & {kind: "upload", several: boolean}} Upload
 * @typedef {{kind: "game", id: string, page: import("../types.js").Page}} Game
 * @typedef {Words | Values | Chart | Card | Table | Link | Pager | Button | Switch |
 *   Field | Login | Select | Upload | Game} Piece
 */

/**
 * A stranger's has only `language` and `door`.
 * @typedef {object} Page
 * @property {string} language
 * @property {string} [door]
 * @property {string} [venue]
 * @property {{key: string, title: string, picture: string}[]} [sections]
 * @property {string[]} [place]
 * @property {Piece[]} [pieces]
 * @property {{ticket: number, text: string, answers: string[]}} [ask]
 */

/**
 * How a request ended. With no `fault`, and not `cancelled`, it was done.
 * @typedef {{said?: string, fault?: string, cancelled?: boolean, place?: string[]}} Outcome
 */

/**
 * What is heard of a request before it ends.
 * @typedef {object} Progress
 * @property {number} ticket
 * @property {number} [got] The bytes of an upload that are written.
 * @property {number} [chunk]
 * @property {number} [ahead] How many chunks may be on their way.
 * @property {string} [download] A file's name.
 * @property {string} [bytes] Its next chunk, in base64.
 */

/**
 * @typedef {Outcome & Partial<Progress> & {page?: Page, words?: Record<string, string>,
 *   token?: string | null, notice?: string, closed?: string, rest?: string, done?: number}} Message
 */

export {};
