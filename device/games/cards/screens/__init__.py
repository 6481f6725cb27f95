"""Trading Card Dungeon in words and pictures."""
