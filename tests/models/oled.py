"""The three OLED controllers, from their command tables: bus bytes in, memory and glass out."""

import errno
from random import Random
from unittest.mock import patch

from hal.pi import buses

COMMON = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
WINDOWED = {0x20: 1, 0x21: 2, 0x22: 2}
ARGUMENTS = {
    "ssd1306": COMMON | WINDOWED | {0x8D: 1},
    "ssd1309": COMMON | WINDOWED | {0xFD: 1},  # it has no charge pump
    "sh1106": COMMON | {0xAD: 1},
}
HORIZONTAL, PAGED = 0, 2


class OledChip:
    """`margin` is how many columns of its memory lie to the left of the glass."""

    def __init__(self, controller="ssd1309", address=0x3C, margin=None):
        self.controller = controller
        self.address = address
        self.margin = (2 if controller == "sh1106" else 0) if margin is None else margin
        self.width = 132 if controller == "sh1106" or self.margin else 128
        self.plugged = True
        self.held_in_reset = False
        self.fail_after = None
        """Bytes until the next transfer is cut short, once."""
        self.bus_bytes = 0
        self.open_files = 0
        self.views = None
        """Set to a list to record the glass and the contrast after every transfer."""
        self.brown_out()

    def brown_out(self):
        """As at power-up: the registers at their defaults, and noise in the memory."""
        self.ram = [bytearray(Random(page).randbytes(self.width)) for page in range(8)]
        self.on = self.inverted = self.all_lit = False
        self.columns_remapped = self.rows_remapped = False
        self.mode, self.start_line = PAGED, 0
        self.columns, self.pages = (0, 127), (0, 7)
        self.column = self.page = 0
        self.registers = {0x81: 0x7F, 0x8D: 0x10, 0xA8: 63, 0xD3: 0, 0xDA: 0x12}
        self._pending = []

    def reset_line(self, high):
        self.held_in_reset = not high
        if not high:
            self.brown_out()

    @property
    def contrast(self):
        return self.registers[0x81]

    def frame(self):
        return b"".join(page[self.margin : self.margin + 128] for page in self.ram)

    def glass(self):
        """What a person sees. Modules are built to be upright with both remaps set."""
        powered = self.controller != "ssd1306" or self.registers[0x8D] == 0x14
        if not (self.on and powered and self.plugged):
            return bytes(1024)
        geometry = self.start_line, self.registers[0xA8], self.registers[0xD3], self.registers[0xDA]
        if geometry != (0, 63, 0, 0x12) or self.all_lit or self.inverted:
            return None  # garbled in one way or another
        return mirrored(self.frame(), not self.columns_remapped, not self.rows_remapped)

    def receive(self, is_data, payload):
        if not self.plugged or self.held_in_reset:
            return
        for byte in payload:
            (self._store if is_data else self._command)(byte)
        if self.views is not None:
            self.views.append((self.glass(), self.contrast))

    def overhear(self, log):
        """Each transfer in `log` is 1 for data or 0 for commands, a length, and the bytes."""
        at = 0
        while at < len(log):
            end = at + 3 + int.from_bytes(log[at + 1 : at + 3], "little")
            self.receive(log[at], log[at + 3 : end])
            at = end

    def _store(self, byte):
        if self.column < self.width:
            self.ram[self.page][self.column] = byte
        if self.mode == PAGED or self.column < self.columns[1]:
            self.column += 1
        else:
            self.column = self.columns[0]
            self.page = self.page + 1 if self.page < self.pages[1] else self.pages[0]

    def _command(self, byte):
        self._pending.append(byte)
        code, *values = self._pending
        if len(values) < ARGUMENTS[self.controller].get(code, 0):
            return
        self._pending = []
        if not values:
            self._switch(code)
        elif code == 0x20:
            self.mode = HORIZONTAL if values[0] & 3 == 0 else PAGED
        elif code == 0x21:
            self.columns = values[0] & 127, values[1] & 127
            self.column = self.columns[0]
        elif code == 0x22:
            self.pages = values[0] & 7, values[1] & 7
            self.page = self.pages[0]
        else:
            self.registers[code] = values[0]

    def _switch(self, code):
        """A code that the chip does not have is ignored."""
        if code < 0x10 and self.mode == PAGED:
            self.column = self.column & 0xF0 | code
        elif 0x10 <= code < 0x20 and self.mode == PAGED:
            self.column = self.column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code < 0xB8 and self.mode == PAGED:
            self.page = code & 7
        elif 0x40 <= code < 0x80:
            self.start_line = code & 63
        elif code in (0xC0, 0xC8):
            self.rows_remapped = code == 0xC8
        elif code & ~1 in (0xA0, 0xA4, 0xA6, 0xAE):
            name = {0xA0: "columns_remapped", 0xA4: "all_lit", 0xA6: "inverted", 0xAE: "on"}
            setattr(self, name[code & ~1], bool(code & 1))


def mirrored(frame, across, down):
    if not (across or down):
        return frame
    result = bytearray(1024)
    for y in range(64):
        for x in range(128):
            if frame[y // 8 * 128 + x] >> y % 8 & 1:
                to_x, to_y = 127 - x if across else x, 63 - y if down else y
                result[to_y // 8 * 128 + to_x] |= 1 << to_y % 8
    return bytes(result)


class SmBus:
    """/dev/i2c-1, as smbus2 offers it to luma."""

    def __init__(self, chip):
        self._chip = chip

    def under_luma(self, address):
        """luma's real I2C interface, which uses long transfers only on a bus that it opened."""
        self._chip.open_files += 1
        with patch("smbus2.SMBus", lambda port: self):
            return buses.open_i2c(address)

    def write_i2c_block_data(self, address, control, block):
        assert len(block) <= 32
        self.transfer(address, control, bytes(block))

    def i2c_rdwr(self, message):
        self.transfer(message.addr, bytes(message)[0], bytes(message)[1:])

    def transfer(self, address, control, payload):
        chip = self._chip
        if not chip.plugged or chip.held_in_reset or address != chip.address:
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        assert control in (0x00, 0x40)
        if chip.fail_after is not None:
            if chip.fail_after < len(payload):
                chip.receive(control == 0x40, payload[: chip.fail_after])
                chip.fail_after = None
                raise OSError(errno.EIO, "Input/output error")
            chip.fail_after -= len(payload)
        chip.bus_bytes += 2 + len(payload)
        chip.receive(control == 0x40, payload)

    def close(self):
        self._chip.open_files -= 1


class SpiDev:
    """spidev. Nothing comes back on SPI, so a missing panel is no error."""

    def __init__(self, chip, dc_is_high):
        self._chip, self._dc_is_high = chip, dc_is_high

    def open(self, port, device):
        assert (port, device) == (0, 0)
        self._chip.open_files += 1

    def writebytes(self, values):
        assert isinstance(values, list)
        assert 0 < len(values) <= 4096
        self._chip.bus_bytes += len(values)
        self._chip.receive(self._dc_is_high(), values)

    def close(self):
        self._chip.open_files -= 1


class Gpio:
    """RPi.GPIO, as far as the OLED's two lines need it."""

    OUT, LOW, HIGH = "out", 0, 1

    def __init__(self):
        self.levels = {}
        self.wired = {}
        """For a pin, what is told each level that it is given."""

    def setup(self, pin, direction):
        assert direction == self.OUT
        self.levels.setdefault(pin, self.LOW)

    def output(self, pin, level):
        assert pin in self.levels
        self.levels[pin] = level
        if pin in self.wired:
            self.wired[pin](level)
