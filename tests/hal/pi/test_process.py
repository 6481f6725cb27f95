"""What only a whole process can show: what it imports, and when."""

import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[3]


def run(script):
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, timeout=60)
    return done.stdout.splitlines()


def test_asking_for_the_model_loads_no_hardware_library():
    script = (
        "import sys, hal.pi.board\n"
        "print({'gpiozero', 'luma', 'serial', 'PIL'}.intersection(sys.modules))"
    )
    assert run(script) == ["set()"]


def test_the_first_frame_waits_for_neither_the_pins_nor_the_serial_ports():
    script = """
import sys, threading
from hal.pi import driver
from tests.models.bare import open_bare
driver.HOLD_BACK = 60
shown = threading.Event()
def on_frame():
    print({"gpiozero", "serial"}.intersection(sys.modules))
    shown.set()
open_bare(on_frame).oled.show(bytes([1]) * 1024)
shown.wait(30)
"""
    assert run(script) == ["set()"]
