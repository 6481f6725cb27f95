"""Whole games after each kind of damage: python -m tests.endurance.damage [GAMES]"""

import sys
import tempfile
from pathlib import Path

from tests.device.box import damage


def play_after_damage(count):
    """Yields the name of each kind of damage, once that many games have followed it."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = damage.make_folder(Path(scratch) / "whole", "deal")
        for kind, harm in damage.one_of_each_kind(folder).items():
            box = damage.read_a_copy(folder, Path(scratch) / "damaged", harm)
            assert damage.was_told(box) and damage.MARK.encode() in damage.kept_aside(box.folder)
            damage.play_whole_games(damage.new_table(box), count)
            box.close()
            yield kind


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    for kind in play_after_damage(games):
        print(f"{kind}: {games} games begun, resumed, finished and added up", flush=True)
