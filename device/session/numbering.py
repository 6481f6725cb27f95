"""Every view has a number, and every answer names one, so that a late answer changes nothing."""


class ViewNumbers:
    """The number rises with every change. Some changes leave earlier numbers good for some uses."""

    def __init__(self) -> None:
        self.latest = 0
        self.for_phones = 0
        """The earliest that a phone may name. Turning the news on a question leaves it as it is."""
        self.but_for_answers = 0
        """The latest change that was more than another answer to the open round."""
        self._round: object = None
        self._first_in_the_round: dict[object, int] = {}

    def advance(self, *, is_the_same_question: bool = False, is_one_answer: bool = False) -> None:
        self.for_phones = self.latest if is_the_same_question else self.latest + 1
        self.latest += 1
        if not is_one_answer:
            self.but_for_answers = self.latest

    def first_of(self, round: object, page: object) -> int:
        """When that page was first shown. Until the round ends, nothing else outdates it."""
        if round is not self._round:
            self._round, self._first_in_the_round = round, {}
        return self._first_in_the_round.setdefault(page, self.latest)
