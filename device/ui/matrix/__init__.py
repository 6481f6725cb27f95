"""The LED matrix: one compositor, and the seats, dice and moments that it plays."""
