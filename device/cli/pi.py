"""`tavernbox run`, `selftest` and `doctor`: the commands for real hardware."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Thread

from device.box import text
from device.box.loop import Box
from device.box.owner.owner_text import NO_PARTITION
from device.box.screens.idle import Asleep
from device.box.screens.screen import Flow, show, visit
from device.box.surroundings import Surroundings
from device.cli import dark_screen
from device.cli.places import home_for
from device.cli.starting import (
    finish_restoring,
    run_until_stopped,
    settings_for,
    stop_on_signals,
    tell_of_the_restore,
)
from device.errors import Refused
from device.network.line import KeeperLine
from device.session.view import Words
from device.store.store import Store
from device.updates import progress
from hal.config import HardwareConfig, MatrixConfig
from hal.journal import log
from hal.notify import Notifier
from hal.parts import Hardware, PicoOutcome
from hal.pi.board import boot_id, partition_is_missing, pi_model

POWER_OFF = ("systemctl", "poweroff")
LINK = Path("/run/tavernbox-link/socket")

Opener = Callable[[HardwareConfig], Hardware]


def _real_hardware() -> Opener:
    if pi_model() is None:
        raise Refused("this is no Raspberry Pi; `tavernbox sim` runs the box on any computer")
    from hal.pi import open_hardware

    return open_hardware


def run(args: Namespace, opener: Opener | None = None) -> int:
    opener = opener or _real_hardware()
    # The folder's lock comes first: a second box must not so much as touch the displays.
    with (
        Store.open(args.data, exclusive=True, falls_back_to_memory=True) as store,
        ExitStack() as opened,
    ):
        trouble = finish_restoring(args, store)
        settings, home = settings_for(args), home_for(args)
        hardware = opened.enter_context(closing(opener(settings.hardware)))
        opened.enter_context(dark_screen.watching(hardware.oled, settings, home.folder))
        keeper = KeeperLine(lambda: _let_the_server_in(box, opened))
        opened.callback(keeper.close)
        surroundings = Surroundings(home, boot_id(), _set_up_pico, keeper)
        box = Box(
            hardware,
            store,
            settings,
            args.seed,
            lambda: Thread(target=_power_off).start(),
            surroundings=surroundings,
        )
        tell_of_the_restore(box, trouble)
        if partition_is_missing(args.data):
            log.warning(
                f"The partition for {args.data} is not mounted, so its saves are not in use"
            )
            box.health.add_news(missing_partition())
        heed_the_updater(box, progress.PROGRESS)
        run_until_stopped(box, home.folder)
    if box.outdated:
        # The wiring may have changed, so it takes a new process, which the service starts.
        log.info("A backup is restored, and takes effect at the next start")
    return 0


def _let_the_server_in(box: Box, opened: ExitStack) -> None:
    """On another thread than the loop's, so that no press waits for the imports."""
    import device.box.phones.clients  # noqa: F401
    from device.web.link import Link

    def open_the_link() -> None:
        try:
            link = Link(LINK, box.inbox.post, box.phones, "", owners_page=lambda: box.owners_page)
        except OSError as error:
            log.warning(f"Phones cannot join, since {LINK} cannot be made: {error}")
        else:
            opened.callback(link.close)
            LINK.chmod(0o666)  # its folder keeps out all but the server

    box.inbox.post(open_the_link)


def heed_the_updater(box: Box, file: Path) -> None:
    """Show how an update is going, or how it went. Only the card image has an updater."""
    if report := progress.published(file):
        from device.box.owner import updating

        if report.stage in progress.UNDER_WAY:
            box.cover = updating.follow(file)
        else:
            box.health.add_news(updating.outcome(report))


def missing_partition() -> Words:
    return Words(text.SAVES(), NO_PARTITION(), "common/warning")


def selftest(args: Namespace, opener: Opener | None = None) -> int:
    from device.box.owner.selftest import SelfTest

    settings = settings_for(args)
    opener = opener or _real_hardware()
    with (
        Store.open(args.data, exclusive=True) as store,
        closing(opener(settings.hardware)) as hardware,
    ):
        box = Box(hardware, store, settings)
        test = SelfTest(hardware, box.preferences, calibrate=True)
        print("Follow the box's screen. If it stays dark, press Ctrl-C and run `tavernbox doctor`.")
        stop_on_signals(box)
        box.switch_on(first=_once(test.run(), box))
        box.run(Notifier({}))
    print("\n".join(test.summary()))
    return 0 if test.passed else 1


def _once(flow: Flow[None], box: Box) -> Flow[None]:
    yield from visit(flow)
    box.stop()
    yield from show(Asleep())


def doctor(args: Namespace) -> int:
    from device.cli.doctor import doctor as examine

    return examine(settings_for(args).hardware)


def _set_up_pico(config: MatrixConfig) -> PicoOutcome:
    from hal.pi.pico import set_up

    return set_up(config)


def _power_off() -> None:
    import subprocess

    try:
        subprocess.run(POWER_OFF, check=True, timeout=30)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning(f"Could not power off: {error}")
