// What the box sends, as device/box/phones/page.py documents it. No browser fetches this file.

/**
 * @typedef {{name: string, seat?: number, turns?: number}} Picture
 * @typedef {{id: number, label: string, note?: string, value?: string, picture?: Picture,
 *   seat?: number, share?: number, arrow?: string, square?: [number, number], cost?: string,
 *   ticked?: boolean, order?: number}} Button
 * @typedef {{label: string, arrow: string}} Answer
 * @typedef {{id: number, label: string, start: string, longest?: number, lowest?: number,
 *   highest?: number, figures?: boolean, added_to?: number}} Field
 * @typedef {{seat: number, letter: string, name: string}} Token
 * @typedef {{column: number, row: number, name: string, face: string, picture?: Picture,
 *   label?: string, doors?: string, tokens?: Token[]}} Square
 * @typedef {{picture: Picture, name: string, detail: string, missing: boolean}} Card
 * @typedef {{name: string, seat: number, letter: string, figure: string, status?: string,
 *   gauge?: [number, number], active: boolean, out: boolean, bot: boolean,
 *   answered?: boolean, place?: number, hand?: Card[]}} Score
 * @typedef {{label: string, players: Token[], wins: boolean, faces: number[],
 *   faded?: number[], more?: string}} Revealed
 * @typedef {{label: string, faces: number[], total: number}} Dice
 * @typedef {{gone: number, seconds?: number, word?: string}} Clock
 * @typedef {{text: string, buttons: Button[]}} Request
 * @typedef {{address: string, code: string, modules: string[], wifi?: string}} Invitation
 * @typedef {{needs_code: boolean, asks_drinking: boolean, longest_name: number,
 *   name_label?: string, seats: string[]}} Door
 */

/**
 * @typedef {object} Page
 * @property {string} number
 * @property {string} kind
 * @property {string} language
 * @property {string} title
 * @property {string} [caption]
 * @property {string[]} [text]
 * @property {Picture} [picture]
 * @property {string} [photo]
 * @property {Score} [me]
 * @property {string} [standing]
 * @property {boolean} [alert]
 * @property {Dice[]} [dice]
 * @property {number} [big]
 * @property {Clock} [clock]
 * @property {Square[]} [board]
 * @property {Card[]} [legend]
 * @property {Card[]} [facing]
 * @property {Card[]} [hand]
 * @property {Card[]} [secret]
 * @property {string} [sealed]
 * @property {Revealed[]} [reveal]
 * @property {Record<string, string>} [sides]
 * @property {Button[]} [choices]
 * @property {Answer[]} [answers]
 * @property {Field} [field]
 * @property {Button[]} [rows]
 * @property {Button[]} [shortcuts]
 * @property {Button} [menu]
 * @property {Button} [back]
 * @property {Request} [request]
 * @property {string} [banner]
 * @property {Score[]} [scores]
 * @property {boolean} [has_teams]
 * @property {Score[]} [standings]
 * @property {string[]} [recent]
 * @property {string} [notice]
 * @property {Door} [door]
 * @property {Invitation} [invitation]
 * @property {Picture[]} [show]
 */

/**
 * @typedef {object} Message
 * @property {Page} [page]
 * @property {Record<string, string>} [words]
 * @property {string | null} [token]
 * @property {{id: string, counted: boolean}} [tapped]
 * @property {string | null} [last_tap]
 */

export {};
