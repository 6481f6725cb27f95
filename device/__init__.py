"""Tavernbox: the games, their engine, the screens and the command line."""

__version__ = "3.0.0"
