"""A Pi's network. The game has no access to it: it tells a keeper, in another process, its wish."""

THIS_COMPUTER = "127.0.0.1"
"""The web server and the game both trust a browser at this address more than any other."""
