"""A Pi's network. The game has no access to it: it tells a keeper, in another process, its wish."""
