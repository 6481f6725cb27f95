"""The owner's files: a folder for the readers of each kind, and here what those share."""
