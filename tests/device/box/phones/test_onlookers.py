"""A page is clear to those whom it is not about."""

import pytest

from device.box.phones import text
from device.engine.messages import Message
from device.session.view import News, Words
from device.session.web_view import addressee_of
from tests.support.party import Party
from tests.support.table import start

NAMES = ("Ada", "Bo", "Cy")


def play_until(switch_on, title, condition):
    """Always taps the first choice, in game after game. Returns the phones by name."""
    for seed in range(1, 9):
        party = Party(switch_on(lit=False, seed=seed))
        phones = {name: party.phone(name) for name in NAMES}
        phones["Ada"].tap(title, "Start")
        while phones["Ada"].page["kind"] != "result":
            if condition(party, phones):
                return party, phones
            phone = next(phone for phone in phones.values() if phone.choices)
            phone.send(phone.message_for(phone.choices[0]))
    pytest.fail("no game came to that")


def is_asked(id):
    def condition(party, phones):
        kinds = [phone.page["kind"] for phone in phones.values()]
        return "asked" in kinds and party.box.match.prompt.id == id

    return condition


def marked(phone):
    return [score["name"] for score in phone.page["scores"] if score["active"]]


def test_the_crones_question_and_verdict_are_on_her_phone_alone(switch_on):
    party, phones = play_until(switch_on, "Dungeons", is_asked("crone"))
    question = party.box.match.question
    crone, asked = phones[question.meeting.crone.name], phones[question.player.name]
    assert [phone for phone in phones.values() if phone.choices] == [crone] != [asked]
    assert marked(asked) == [question.meeting.crone.name]
    before = asked.text
    assert "Ask this" in crone.tap("Get a question").text
    assert asked.text == before


def test_a_fight_is_shown_to_the_others_as_the_fighters(switch_on):
    def is_fighting(party, phones):
        return is_asked("fight")(party, phones) and party.box.match.state.level > 1

    party, phones = play_until(switch_on, "Trading", is_fighting)
    name = party.box.match.prompt.player.name
    fighter, (other, _) = phones.pop(name), phones.values()
    assert other.page["text"] == fighter.page["text"]
    assert other.page["caption"] == text.DECIDES(name=name)
    assert (other.page["hand"], other.page["sides"]["hand"]) == (fighter.page["hand"], name)
    assert other.page["banner"] == "Level 2"


def test_the_others_are_told_whom_a_you_means(switch_on):
    def is_told(party, phones):
        return any(phone.page["text"][:1] == ["You were last."] for phone in phones.values())

    _, phones = play_until(switch_on, "Ring", is_told)
    said = {name: phone.page["text"][0] for name, phone in phones.items()}
    [last] = [name for name in said if said[name] == "You were last."]
    assert {said[name] for name in said if name != last} == {f"To {last}: You were last."}


def test_the_scores_do_not_give_away_the_rest_of_the_news(switch_on):
    shown = []

    def figures(backdrop):
        return [score.figure + score.mark for score in backdrop.scores]

    def has_more_to_tell(party, phones):
        untold = party.box.box.session._untold.queue
        shown[:] = [score["figure"] for score in phones["Bo"].page["scores"]]
        is_one_step = len(untold) > 1 and untold[0].after is untold[1].after
        return is_one_step and figures(untold[0].before) != figures(untold[0].after)

    party, _ = play_until(switch_on, "Trading", has_more_to_tell)
    assert shown == figures(party.box.box.session._untold.queue[0].before)


def test_a_board_says_what_to_tap_to_whoever_is_to_move(deal):
    assert [text.TAP_A_SQUARE in phone.page["text"] for phone in deal] == [True, False, False]


def test_everybody_is_told_of_an_undo(deal):
    ada, bo, cy = deal
    ada.tap("Flip tile 1", "Safe", "Menu", "Undo")
    bo.tap(text.AGREE)
    assert cy.page["recent"][0].startswith("Undone")


@pytest.mark.parametrize(
    ("said", "is_hers"),
    [
        ("You were last.", True),
        ("Adam robs you.", True),
        ("Thank Ada before you turn a card.", False),
        ("All flap your wings!", False),
    ],
)
def test_a_text_is_put_to_a_player_only_if_its_you_means_them(said, is_hers):
    ada = start("ring", 3).state.named("Ada")
    news = News(Words("", said), (Message(text=said, about=ada),), (), None, None, True)
    assert addressee_of(news) is (ada if is_hers else None)


def test_the_table_is_told_when_it_waits_for_a_phone_that_is_away(party, deal):
    (ada, bo, _), tv, away = deal, party.tv(), text.PHONE_IS_AWAY(name="Ada")
    bo.drop()
    assert "away" not in tv.text
    bo.connect()
    ada.drop()
    assert bo.page["text"] == tv.page["text"] == [away]
    ada.connect()
    assert away not in bo.text + tv.text


def test_the_table_is_told_who_has_to_play_on_the_box(party):
    ada, tv, on_the_box = party.phone("Ada"), party.tv(), text.PLAYS_ON_THE_BOX(name="Di")
    ada.tap("Deal", "Cards", text.ADD_A_PERSON).type("Di").tap("Start")
    assert on_the_box not in tv.text
    ada.tap("Flip tile 1", "Safe")
    assert ada.page["text"][-1] == tv.page["text"][-1] == on_the_box


def test_the_latest_news_is_listed_with_whom_it_was_about(deal):
    ada, bo, cy = deal
    ada.tap("Flip tile 1", "Safe")
    bo.tap("Flip tile 2")
    assert cy.page["recent"] == ["Ada: Safe"]


def test_a_result_no_longer_says_what_to_aim_for(party, deal):
    assert "banner" in deal[0].page
    while deal[0].page["kind"] != "result":
        phone = next(phone for phone in deal if phone.choices)
        phone.send(phone.message_for(phone.choices[0]))
    assert "banner" not in deal[0].page
