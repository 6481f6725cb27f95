"""Reads the venue's own questions, tiles and cards, and deals them to a match."""
