"""Updating a box that was flashed from the card image, by one file on its boot partition.

The updater is a process of its own, run by root from the release in service. The box only shows
how far it has come. docs/maker/image.md has the steps.
"""
