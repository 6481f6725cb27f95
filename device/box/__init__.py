"""The box itself: the loop, the navigator, and the flows from screen to screen."""
