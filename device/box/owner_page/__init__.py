"""The box's side of the owner's page: who is let in, what is drafted, and what is sent."""
