"""What the table sees and hears. Knows the kinds of question and message, and no game."""
