"""The box on a network: which one the owner chose, and the screens that tell of it."""
