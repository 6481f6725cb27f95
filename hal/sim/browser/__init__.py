"""The box, drawn in a browser."""

from hal.sim.browser.box import BrowserBox

__all__ = ["BrowserBox"]
