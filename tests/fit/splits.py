"""Whether a line ends where no reader would expect it to."""

from device.box.drawing.line_ends import line_ends


def splits_badly(text, end):
    """It is not between words, nor even after a hyphen or between Japanese letters."""
    between_words, inside_a_word, _ = line_ends(text)
    return end not in between_words and end not in inside_a_word
