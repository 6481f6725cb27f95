"""A file from the owner's page, on its way to the folder that a laptop would have put it in."""
