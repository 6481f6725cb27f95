"""`tavernbox sim`: simulated hardware, on a web page or under a script."""

import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from device.box.loop import Box
from device.box.surroundings import Surroundings
from device.cli.lines import read_lines
from device.cli.places import home_for, require_given
from device.cli.script import Script
from device.cli.starting import (
    finish_restoring,
    run_until_stopped,
    settings_for,
    tell_of_the_restore,
)
from device.errors import Refused
from device.files.owners_folders import DECKS, PACKS
from device.store.store import Store
from hal.parts import Hardware, Keyboard
from hal.sim.parts import SimHardware

DEFAULT_PORT = 8765


def sim(args: Namespace) -> int:
    require_given(args.config)
    if args.frames and not args.script:
        raise Refused("--frames goes with --script")
    if args.host and args.script:
        raise Refused("--host does not go with --script, whose phones need no server")
    if args.script:
        _scripted(args)
    else:
        _in_browser(args)
    return 0


def _scripted(args: Namespace) -> None:
    with _script_file(args.script) as file, _store(args) as store:
        parts = SimHardware()
        build = _builder(args, store, parts.hardware)
        script = Script(build(), parts, args.frames, build)
        folder = home_for(args).folder
        script.switch_on(folder / DECKS, folder / PACKS)
        script.play(read_lines(file))


def _in_browser(args: Namespace) -> None:
    from device.web.link import Link
    from device.web.process import ServerProcess
    from hal.sim.browser import BrowserBox

    port = DEFAULT_PORT if args.port is None else args.port
    server, browser = ServerProcess(port, args.host), BrowserBox()
    is_new = not (args.config or any(args.data.glob("*")))
    with closing(server), _store(args) as store:
        if is_new:
            _put_the_examples(args.data / PACKS)
        build = _builder(args, store, browser.hardware, browser.keyboard)

        def run(box: Box) -> None:
            browser.look_like(box.preferences.settings.hardware)
            browser.read_out(lambda: box.display.canvas.texts)
            browser.show_code(lambda: box.preferences.lock.code)
            browser.let_phones_in(lambda: box.phones.code)
            browser.let_the_owner_in(
                lambda: box.inbox.post(lambda: box.owners_page.show_a_code_now()),
                lambda: box.one_time_code,
            )
            ends = box.phones, server.players_address, browser.open_tab, lambda: box.owners_page
            with closing(Link(server.link, box.inbox.post, *ends)):
                run_until_stopped(box, home_for(args).folder)

        box = build()
        _announce(args, server.url, server.players_address)
        run(box)
        while box.outdated:
            box = build()
            run(box)


def _put_the_examples(folder: Path) -> None:
    """As a new memory card has them. They lie in a clone, or else where the wheel puts them."""
    top = Path(__file__).parents[2]
    installed = top / "tavernbox_examples"
    shutil.copytree(installed if installed.exists() else top / "systemd" / "packs", folder)


def _announce(args: Namespace, url: str, players_address: str) -> None:
    import webbrowser

    lines = [f"Tavernbox is at {url} (Ctrl-C stops it)"]
    if args.host:
        lines.append(f"Phones join at http://{players_address}/p")
        lines.append(f"The TV is at http://{players_address}/tv")
        if players_address.startswith("127."):
            lines.append("Only this computer can reach that address: phones need a network")
    print(*lines, sep="\n", flush=True)
    if not args.no_open:
        Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _builder(
    args: Namespace, store: Store, hardware: Hardware, keyboard: Keyboard | None = None
) -> Callable[[], Box]:
    """A box is built anew after a restore, within the same night."""
    surroundings = Surroundings(home_for(args), switching_on=os.urandom(8).hex())

    def build() -> Box:
        trouble = finish_restoring(args, store)
        settings = settings_for(args)
        box = Box(
            hardware, store, settings, args.seed, keyboard=keyboard, surroundings=surroundings
        )
        tell_of_the_restore(box, trouble)
        return box

    return build


def _store(args: Namespace) -> Store:
    """Someone at a terminal is told of a bad folder at once. Later trouble is outlasted."""
    store = Store.open(args.data, exclusive=True)
    store.db.falls_back_to_memory = True
    return store


def _script_file(name: str) -> BinaryIO:
    try:
        return sys.stdin.buffer if name == "-" else open(name, "rb")
    except OSError as error:
        raise Refused(f"cannot read the script {name}: {error.strerror}") from None
