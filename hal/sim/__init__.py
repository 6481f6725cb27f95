"""In-memory hardware, virtual time and the box in a browser."""
