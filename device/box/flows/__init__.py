"""The parts of the box, each written top to bottom. Start reading at `lobby`."""
