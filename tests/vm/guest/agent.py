"""Runs inside the machine, and does there what the host asks over a virtio serial port.

A request is one JSON line, [name, arguments...], for one of the functions in `REQUESTS`.
"""

import json
import os
import subprocess
import time
import tty
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path
from threading import Thread

PORT = Path("/dev/virtio-ports/agent")
HEADER = Path("/sys/kernel/debug/header")
GADGET = Path("/sys/kernel/config/usb_gadget/pico")
HELLO, GREETING = b"Awa\x2a\xa2\x15", b"Awa driver Tavernbox 2\r\n"
FRAME_START, PIXELS = b"Awa\x00\xff\xaa", 768
BOUNCE = 0.001

pico = {"flashed": True}
leds = {"frames": 0, "pixels": ""}


def run(command, given=""):
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", command],
        input=b64decode(given),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def press(pin, seconds):
    """Closes a contact and opens it again, each time with a bounce."""
    closed = 1 << pin
    with (HEADER / "grounded").open("wb", buffering=0) as grounded:
        for pins, lasting in zip(
            (closed, 0, closed, 0, closed, 0),
            (BOUNCE, BOUNCE, seconds, BOUNCE, BOUNCE, 0),
            strict=True,
        ):
            grounded.write(b"%d" % pins)
            time.sleep(lasting)


def observe(after):
    """Waits, and then tells the machine's time and what the parts were sent."""
    time.sleep(after)
    return {
        "now": time.monotonic(),
        "oled_bus": b64encode((HEADER / "oled_bus").read_bytes()).decode(),
        "buzzer_cycles": int((HEADER / "buzzer_cycles").read_text()),
        "leds": dict(leds),
    }


def plug_pico(plugged, flashed=True):
    pico["flashed"] = flashed
    (GADGET / "UDC").write_text("dummy_udc.0" if plugged else "\n")


def make_pico():
    """A USB serial device with a Pico's ids, on a controller that is wired to this very kernel."""
    subprocess.run(["modprobe", "-a", "dummy_hcd", "libcomposite", "usb_f_acm"], check=True)
    for folder in ("configs/only.1", "functions/acm.0"):
        (GADGET / folder).mkdir(parents=True)
    (GADGET / "idVendor").write_text("0x2e8a")
    (GADGET / "idProduct").write_text("0x0005")
    (GADGET / "max_speed").write_text("full-speed")
    (GADGET / "configs/only.1/acm.0").symlink_to(GADGET / "functions/acm.0")
    plug_pico(True)


def play_pico():
    """Greets as the firmware does, and keeps the latest frame."""
    make_pico()
    while True:
        with suppress(OSError, tty.error), open("/dev/ttyGS0", "r+b", 0, opener=no_tty) as line:
            tty.setraw(line)
            heard = b""
            while more := line.read(4096):
                heard = answer(line, heard + more)
        time.sleep(0.2)


def no_tty(path, flags):
    return os.open(path, flags | os.O_NOCTTY)


def answer(line, heard):
    """Returns what it has yet to make sense of."""
    while True:
        _, start, rest = heard.partition(FRAME_START)
        if not start or len(rest) < PIXELS:
            break
        leds.update(frames=leds["frames"] + 1, pixels=rest[:PIXELS].hex())
        heard = rest[PIXELS:]
    if HELLO in heard:
        if pico["flashed"]:
            line.write(GREETING)
        return heard.partition(HELLO)[2]
    return heard


def taps(pin, count, seconds, apart):
    """At the highest priority, since a finger does not wait for the processor."""
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
    for _ in range(count):
        press(pin, seconds)
        time.sleep(apart)
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))


def browser(request, *arguments):
    """Calls a function of browsers.py. A fault comes back as text."""
    import browsers

    try:
        return getattr(browsers, request)(*arguments), ""
    except Exception as fault:
        return None, repr(fault)


REQUESTS = {each.__name__: each for each in (run, press, taps, observe, plug_pico, browser)}


def main():
    Thread(target=play_pico, daemon=True).start()
    while not (PORT.exists() and (HEADER / "oled_bus").exists()):
        time.sleep(0.2)
    port = os.open(PORT, os.O_RDWR)
    with open(port, "rb") as requests, open(os.dup(port), "w") as replies:
        print(json.dumps("ready"), file=replies, flush=True)
        for line in requests:
            name, *arguments = json.loads(line)
            print(json.dumps(REQUESTS[name](*arguments)), file=replies, flush=True)


if __name__ == "__main__":
    main()
