"""What outlasts a press: the people at the table, and their open match."""
