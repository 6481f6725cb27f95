"""Buttons, OLED, matrix, buzzer and clock, real or simulated. Knows no game."""
