"""The rules of Trading Card Dungeon. Start reading at `turns`."""
