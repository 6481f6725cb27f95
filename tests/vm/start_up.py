"""How long a card takes from the kernel's start to live buttons, on the machine's own clock."""

from statistics import median

STARTS = 3
MOST_SECONDS = 6.7
"""The clock counts instructions, so this holds on any host."""
TIMES = "cd /sys/kernel/debug/header; cat buttons_ms picture_ms"


def seconds_to_live_buttons(owner):
    """Until the seven pins are claimed and the first screen is lit. A press must then tell."""
    table, times = owner.table, [0]
    while not all(times):
        table.wait(5)  # seldom, since asking takes the processor from the box
        assert table.now < 300, "the box did not come up"
        times = [int(each) for each in owner.machine.run(TIMES).split()]
    table.wait(5)
    before = table.glass
    table.press("menu")
    table.until(lambda: table.glass != before, "a press to change the screen", within=5)
    return max(times) / 1000


def timed_starts(owner):
    """Each follows an orderly shutdown."""
    seconds = []
    for _ in range(STARTS):
        owner.machine.reboot()
        seconds.append(seconds_to_live_buttons(owner))
    return seconds


def in_words(seconds):
    return f"{median(seconds):.1f} s, from {min(seconds):.1f} to {max(seconds):.1f}"
