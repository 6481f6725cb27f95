"""A stock asks what was never asked, and then what was asked longest ago."""

import pytest

from device.engine import codec
from device.engine.dealer import Dealer
from device.engine.items import Item
from device.engine.state import Player
from device.engine.stock import Drawn, Stock

ADA = Player(0, "Ada", 0)
LETTERS = "abcdefgh"


def served(dealer, rule):
    answer = None
    try:
        while True:
            request = rule.send(answer)
            with pytest.raises(StopIteration) as done:
                next(dealer.serve(request))
            answer = done.value.value
    except StopIteration as stop:
        return stop.value


def drawing(*stocks, seed=1):
    dealer = Dealer(seed, "box", {}, {})
    for stock in stocks:
        served(dealer, stock.shuffle())
    return lambda count, stock=stocks[0]: [
        served(dealer, stock.draw(ADA, [])) for _ in range(count)
    ]


def letters(used=(), items=(), **how):
    options = {"used": {how.get("name", "ours"): list(used)}, "items": codec.dump(list(items))}
    return Stock(LETTERS, "question", options, Drawn(), **how)


@pytest.mark.parametrize("seed", range(3))
def test_the_new_come_first_and_then_the_oldest(seed):
    stock = letters(used=[5, 0, 7, 2, 1])
    drawn = drawing(stock, seed=seed)(6)
    assert (sorted(drawn[:3]), drawn[3:]) == (["d", "e", "g"], ["f", "a", "h"])
    assert [LETTERS[n] for n in stock.used()["ours"]] == ["c", "b", *drawn]


def test_a_match_that_outlasts_the_list_goes_through_all_of_it_again():
    drawn = drawing(letters(used=[3, 1]))(24)
    assert [sorted(drawn[n : n + 8]) for n in (0, 8, 16)] == [list(LETTERS)] * 3


def test_a_topic_is_used_up_before_the_rest():
    drawn = drawing(letters(used=[2, 7, 0], first={0, 1, 2}))(8)
    assert (drawn[:3], sorted(drawn[3:7]), drawn[7]) == (["b", "c", "a"], list("defg"), "h")


def test_two_stocks_keep_their_lists_and_their_items_apart():
    items = [Item("question", "Who?", "Bo"), Item("question", "When?", "1969", closest=True)]
    choices = letters(items=items, only=lambda item: not item.closest)
    options = {"items": codec.dump(items), "used": {"numbers": [0]}}
    pairs = [("x", 1), ("y", 2)]
    numbers = Stock(pairs, "question", options, Drawn(), name="numbers", only=lambda i: i.closest)
    draw = drawing(choices, numbers)
    assert draw(1, choices) == items[:1]
    assert draw(3, numbers) == [items[1], ("y", 2), ("x", 1)]
    assert choices.used() | numbers.used() == {"ours": [], "numbers": [1, 0]}
    assert numbers.used_items() == items[1:]


def test_the_venues_items_come_as_they_were_dealt_and_may_all_come_first():
    items = [Item("question", f"Number {n}?", "Yes") for n in range(6)]
    *theirs, ours = drawing(letters(items=items, venues_first=True))(7)
    assert theirs == items
    assert ours in LETTERS


def test_a_match_that_the_last_release_began_starts_the_list_again_by_lot():
    stock = letters(used=range(7))
    draw = drawing(stock)
    stock.drawn.oldest_first = False
    last_new, *rest = draw(8)
    assert (last_new, sorted(rest)) == ("h", list("abcdefg"))
    assert rest != sorted(rest)
