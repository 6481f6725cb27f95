"""Punchline: everybody finishes the same line."""
