"""`tavernbox deck`: show, import, list and remove decks for Trading Card Dungeon."""

import argparse
import json
import sys
from typing import Any

from device.cli import places
from device.errors import Refused
from device.files.decks import SHELF, limits
from device.files.decks.importing import import_deck
from device.files.decks.ledger import Ledger
from device.files.decks.reading import read_deck
from device.files.strings import printable
from device.store.store import Store


def deck(args: argparse.Namespace) -> int:
    action = {"show": _show, "import": _import, "list": _list, "remove": _remove}[args.action]
    if args.action != "show" and places.is_hidden_from_service(args.data):
        print(
            f"tavernbox: the box will not see this: it keeps its decks in {places.SERVICE_DATA}, "
            f"and this command uses {args.data}. For the box's decks, run it with sudo.",
            file=sys.stderr,
        )
    data, lines = action(args)
    text = json.dumps(data) if getattr(args, "json", False) else "\n".join(lines)
    # The deck is stored by now, so a terminal that lacks an accent must not make this fail.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
    return 0


Output = tuple[Any, list[str]]
"""The same result for programs and for people."""


def _show(args: argparse.Namespace) -> Output:
    listed = read_deck(args.file)
    data: dict[str, Any] = {"name": listed.name}
    lines = [listed.name]
    for key, title, entries in ("main", "Main", listed.main), ("side", "Sideboard", listed.side):
        data[key] = [{"count": entry.copies, "name": entry.name} for entry in entries]
        if entries:
            lines += ["", f"{title} ({_total(data[key])})"]
            lines += [f"{entry.copies:4} {entry.name}" for entry in entries]
    return data, lines


def _import(args: argparse.Namespace) -> Output:
    # Checked first, because a database takes a while.
    chosen = None if args.name is None else _checked(args.name)
    imported = import_deck(args.file, args.cards)
    name, changes = chosen or imported.name, imported.changes
    with Store.open(args.data) as store:
        before = store.shelf(SHELF).get(name)
        Ledger(store).put_imported(name, imported.cards)
        places.warn_of_damage(store.db.untold_losses())
    if before is not None and before != imported.cards:
        changes.append(f'Replaced the deck that was stored as "{name}".')

    width = max(len(card["name"]) for card in imported.cards)
    lines = [f"{card['count']:4} {card['name']:{width}}  {card['card']}" for card in imported.cards]
    lines += ["", *changes] if changes else []
    again = "" if before is None else ", in place of the deck of that name"
    lines += ["", f'Stored "{name}" with {_total(imported.cards)} cards{again}.']
    if places.is_hidden_from_service(args.data):
        lines += ["It is not on the box: to play it there, import it with sudo."]
    return {"name": name, "cards": imported.cards, "changes": changes}, lines


def _list(args: argparse.Namespace) -> Output:
    with Store.copy_of(args.data) as store:
        shelf = store.shelf(SHELF)
        decks = [{"name": name, "count": _total(shelf.get(name) or [])} for name in shelf.names()]
        places.warn_of_damage(store.db.untold_losses())
    lines = [f"{printable(str(deck['name']))} ({deck['count']} cards)" for deck in decks]
    return decks, lines or ["No decks yet. Add one with: tavernbox deck import FILE"]


def _remove(args: argparse.Namespace) -> Output:
    name = printable(args.name)
    with Store.open(args.data) as store:
        shelf = store.shelf(SHELF)
        if not shelf.remove(name):
            stored = printable(", ".join(shelf.names())) or "none"
            raise Refused(f'There is no deck called "{name}". Stored decks: {stored}.')
        file = Ledger(store).file_of(name)
    lines = [f'Removed "{name}".']
    if file:
        lines += [f"It returns at the next start while {printable(file)} is in the decks folder."]
    return {"removed": name}, lines


def _checked(name: str) -> str:
    name = printable(name)
    if not 0 < len(name) <= limits.DECK_NAME:
        raise Refused(f"A deck's name must have 1 to {limits.DECK_NAME} letters.")
    return name


def _total(cards: list[dict[str, Any]]) -> int:
    return sum(card["count"] for card in cards)
