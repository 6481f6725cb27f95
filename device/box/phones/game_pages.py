"""A session's view as a page: for a player, for somebody watching, or for the TV."""

from collections.abc import Sequence
from functools import lru_cache, partial

from device import games
from device.box import teams_text
from device.box import text as box_text
from device.box.phones import page, text
from device.box.phones.buttons import Buttons
from device.box.phones.draft import Draft, lines_to_read, picture_of
from device.box.phones.table import Browsing, Table
from device.box.play.ending import words_of_the_result
from device.box.screens import text as screen_text
from device.engine.messages import Countdown
from device.engine.scenes import (
    ON_THE_ARROWS,
    Choose,
    Lesson,
    Number,
    Quickfire,
    Relay,
    Scene,
    Spell,
    Squares,
    Ticks,
    tokens,
)
from device.engine.state import Player
from device.engine.touch import Held, Square
from device.language import lines, listed
from device.session.menu_view import menu_view
from device.session.moves import Answer, Move, Picks
from device.session.session import Session
from device.session.view import (
    Asked,
    BotMoving,
    Clock,
    MapKey,
    News,
    Result,
    RoundSoFar,
    View,
    Words,
)
from device.session.wording import throws_of


class GamePage:
    """Only a view that `may_act` is given buttons, and the session checks the seat again."""

    def __init__(
        self, draft: Draft, table: Table, session: Session, view: View, browsing: Browsing
    ) -> None:
        self._draft, self._page, self._table = draft, draft.page, table
        self._session, self._view, self._browsing = session, view, browsing
        self._buttons = Buttons(draft, table, session, view, browsing)
        self._acts = view.may_act and not table.counting
        self._left_to_the_box = self._who_is_left_to_the_box()

    def fill(self, me: str = "") -> None:
        draft, view = self._draft, self._view
        draft.meaning += [id(self._session), view.since, self._browsing.path]
        in_the_limelight = self._in_the_limelight()
        self._show_the_scores(me, in_the_limelight)
        self._show_the_tabletop(me, in_the_limelight)
        match view.page:
            case News(question=Asked() as asked) as news:
                self._news_with_a_question(news, asked)
            case News() as news:
                # The box turns the pages that need no press, unless somebody is in its menu.
                offers = news.waits or self._table.navigator.is_covered
                self._news(news, Move.GO_ON if offers else None)
            case Lesson(title, said, picture):
                self._to_read(Words(title, said, picture))
            case MapKey():
                self._key([entry.label for entry in view.page.entries])
            case BotMoving(player):
                turn = screen_text.TURN(name=player.name)
                draft.say("watching", Words(turn, screen_text.THINKING))
            case Asked() as asked:
                self._asked(asked)
            case Result() as result:
                winner = result.winners[0] if len(result.winners) == 1 else None
                draft.say("result", words_of_the_result(result), winner)
                self._page.pop("banner", None)  # it says what to aim for, or how far the game is
                if result.suggests_water:
                    self._page["text"].append(draft.viewer.word(box_text.WATER))
        if view.secret:
            self._page["secret"] = _cards(view.secret)
        self._fill_the_gaps()
        if not me:
            self._show_a_foe_once()
        self._say_who_is_meant()
        if isinstance(view.page, News) and not view.page.waits:
            self._session.readers.note(view.number, lines_to_read(self._page))
        if self._left_to_the_box:
            self._send_them_to_the_box(self._left_to_the_box)
        if view.undone:
            headline = view.undone.headline
            undone = box_text.UNDONE(what=headline) if headline else box_text.UNDONE_LAST
            self._page["recent"] = [draft.viewer.word(undone)]
        if self._table.counting:
            as_its_starter_read_it, began = self._table.counting
            countdown = view.countdown or as_its_starter_read_it
            self._page["text"] = draft.viewer.word(countdown.afterwards).splitlines()
            gone, word = self._table.now() - began, draft.viewer.word(countdown.word)
            self._page["clock"] = {"gone": gone, "seconds": countdown.seconds, "word": word}

    def _show_the_scores(self, me: str, in_the_limelight: Player | None) -> None:
        self._draft.show_scores(self._view.backdrop._replace(active=in_the_limelight), me)

    def _in_the_limelight(self) -> Player | None:
        """The page may be about an earlier turn, or ask somebody out of turn."""
        page = self._view.page
        match page.question if isinstance(page, News) and self._asks(page) else page:
            case News() as news:
                return news.about
            case Asked(round=RoundSoFar()):
                return None
            case Asked(clock=Clock(holder=Player() as player)):
                return player
            case Asked(scene=Choose(judge=Player() as player)) | Asked(player=Player() as player):
                return player
        return self._view.backdrop.active

    def _asks(self, news: News) -> bool:
        """Whether this page is the question after the news, rather than the news itself."""
        if news.question is None or news.only_move is not None:
            return False
        return isinstance(news.question.scene, Choose) or self._acts

    def _awaited(self) -> list[Player]:
        """Those without whom this page stays. A round and a clock have their own words for it."""
        page = self._view.page
        if isinstance(page, News) and page.question is None:
            return [serving.player for serving in page.servings]
        asked = page.question if isinstance(page, News) else page
        if not isinstance(asked, Asked) or asked.round or asked.clock:
            return []
        player = getattr(asked.scene, "judge", None) or asked.player
        return [player] if player else []

    def _who_is_left_to_the_box(self) -> Player | None:
        """Whom the page waits for, if the table has phones and none of them can go on."""
        saves, session, page = self._table.saves, self._session, self._view.page
        if session.game.is_hosted or not saves.evening.phones:
            return None
        if isinstance(page, News) and not page.waits:
            return session.asked_below_the_news
        awaited = [] if self._view.may_act else [p for p in self._awaited() if not p.bot]
        connected = saves.connected() if awaited else ()
        if not awaited or any(player.name in connected for player in awaited):
            return None
        seats = (session.roster.seat_of(name) for name in connected)
        return None if any(n is not None and session.may_act(n) for n in seats) else awaited[0]

    def _send_them_to_the_box(self, player: Player) -> None:
        has_a_phone = self._table.saves.evening.phone_of(player.name)
        said = text.PHONE_IS_AWAY if has_a_phone else text.PLAYS_ON_THE_BOX
        self._page["text"].append(self._draft.viewer.word(said(name=player.name)))

    def _say_who_is_meant(self) -> None:
        viewer, meant, said = self._draft.viewer, self._view.addressee, self._page["text"]
        if meant and said and not is_same_seat(meant, viewer.seat):
            said[0] = viewer.word(text.SAID_TO(name=meant.name, words=said[0]))

    def _fill_the_gaps(self) -> None:
        """The box has its lights for a move with no words, and for words with no picture."""
        shown, active = self._page, self._view.backdrop.active
        if not shown["title"] and active:
            is_mine = is_same_seat(active, self._draft.viewer.seat)
            turn = text.YOUR_TURN if is_mine else screen_text.TURN(name=active.name)
            shown["kind"], shown["title"] = "watching", self._draft.viewer.word(turn)
        # A small phone leaves the board out to make room for a list.
        is_a_list = shown["kind"] == "asked" and not any(
            "square" in choice or "picture" in choice for choice in shown.get("choices", ())
        )
        has_a_board = "board" in shown and ("facing" in shown or not is_a_list)
        if not (has_a_board or shown.keys() & {"picture", "dice", "big", "clock", "reveal"}):
            shown["picture"] = picture_of(games.cover(self._session.game.id).picture)

    def _show_a_foe_once(self) -> None:
        """On the TV. Its card takes the place of its picture only if the card has more to tell."""
        shown, foes, picture = self._page, self._page.get("facing"), self._page.get("picture")
        if "board" in shown and foes and picture and picture["name"] == foes[0]["picture"]["name"]:
            if [foe["name"] for foe in foes] == [shown["title"]]:
                del shown["facing"]
            else:
                del shown["picture"]

    def _key(self, labels: Sequence[str]) -> None:
        """The key is to the matrix. A page's board has the pictures of the lessons instead."""
        lessons = menu_view(self._session, self._draft.viewer).lessons
        known = [Held(each.picture, each.title) for each in lessons if each.title in labels]
        self._to_read(Words(screen_text.KEY, "" if known else listed(labels)))
        if known:
            self._page["legend"] = _cards(known)

    def _go_back(self) -> None:
        self._browsing.path, self._browsing.notices_read = self._browsing.path[:-1], 0

    def _to_read(self, words: Words) -> None:
        self._draft.say("news", words)
        if self._acts:
            self._draft.choice(screen_text.GO_ON, partial(self._buttons.submit, Move.GO_ON))

    def _news(self, news: News, answer: Answer | None) -> None:
        draft, about, countdown = self._draft, news.about, news.countdown
        draft.say("news", news.words, about)
        self._show_the_dice(news)
        if news.big is not None:
            self._page["big"] = news.big
        self._show_answers(news.arrows)
        self._show_the_reveal(news)
        drinkers = [serving.player for serving in news.servings if not serving.player.bot]
        if countdown and self._table.has_counted:
            self._page["text"] = draft.viewer.word(countdown.afterwards).splitlines()
            countdown = None
        if self._acts and answer:
            label = screen_text.COUNT_IN if countdown else screen_text.GO_ON
            draft.choice(label, partial(self._count_then, countdown, answer))
            self._page["alert"] = bool(drinkers) or is_same_seat(about, draft.viewer.seat)
        elif drinkers and news.waits and not self._left_to_the_box:
            names = listed(dict.fromkeys(drinker.name for drinker in drinkers))
            waiting = screen_text.WAITING_FOR if names == drinkers[0].name else text.WAITING_FOR_ANY
            self._page["text"].append(draft.viewer.word(waiting(names=names)))

    def _news_with_a_question(self, news: News, asked: Asked) -> None:
        """Whoever is asked need not wait, nor go on first. The rest have the news."""
        draft, scene, only = self._draft, asked.scene, news.only_move
        if not isinstance(scene, Squares):
            self._asked(asked)
        elif self._acts and only is None:
            headline, said, picture, caption = news.words
            words = Words(headline, lines(caption, said), picture, text.YOUR_TURN)
            draft.say("asked", words, news.about)
            self._buttons.spots(scene)
        else:
            self._news(news._replace(waits=False), None)
            if self._acts and only is not None:
                pick = partial(self._buttons.pick, only)
                draft.choice(scene.spots[only].verb, pick, note=text.YOUR_TURN, order=only)
            elif news.waits and asked.player and not self._left_to_the_box:
                waiting = screen_text.WAITING_FOR(names=asked.player.name)
                self._page["text"].append(draft.viewer.word(waiting))
        self._show_the_dice(news)
        is_a_drinker = any(is_same_seat(each.player, draft.viewer.seat) for each in news.servings)
        self._page["alert"] = self._acts or is_a_drinker

    def _show_the_dice(self, news: News) -> None:
        if throws := throws_of(news.messages):
            self._page["dice"] = [
                page.Dice(label=t.label, faces=list(t.faces), total=t.total) for t in throws
            ]

    def _show_the_reveal(self, news: News) -> None:
        if revealed := [each for message in news.messages for each in message.reveal]:
            letters = tokens([score.player for score in self._view.backdrop.scores])
            self._page["reveal"] = [
                page.Revealed(label=label, players=_tokens(who, letters), wins=wins, faces=[*faces])
                for label, who, wins, faces, *_ in revealed
            ]
            for drawn, line in zip(self._page["reveal"], revealed, strict=True):
                if line.faded:
                    drawn["faded"] = [*line.faded]

    def _show_answers(self, labels: Sequence[str]) -> None:
        if labels:
            self._page["answers"] = [
                page.Answer(label=label, arrow=arrow)
                for label, arrow in zip(labels, ON_THE_ARROWS, strict=False)
            ]

    def _count_then(self, countdown: Countdown | None, answer: Answer) -> None:
        self._table.count_then(countdown, partial(self._buttons.submit, answer))

    def _asked(self, asked: Asked) -> None:
        draft, browsing = self._draft, self._browsing
        if browsing.path and self._acts:
            self._page["back"] = draft.button(screen_text.BACK, self._go_back)
        if asked.round:
            self._round(asked, asked.round)
        elif asked.scene is not None:
            self._scene(asked, asked.scene)
            self._page["alert"] = self._acts and (asked.player is not None or bool(asked.clock))
        elif asked.awaits_a_press:
            self._news(asked.notices[0], Picks((*browsing.path, 0)))
        else:
            self._news(asked.notices[browsing.notices_read], None)
            draft.meaning.append(browsing.notices_read)
            draft.choice(screen_text.GO_ON, partial(self._read_on, len(asked.notices)))

    def _round(self, asked: Asked, round: RoundSoFar) -> None:
        draft, arrows = self._draft, round.shown.messages[0].arrows
        if asked.scene is not None:
            words, buttons = self._words_and_buttons(asked, asked.scene)
            draft.say("asked", words._replace(caption=text.ANSWER_IN_SECRET), asked.player)
            buttons()
            for choice in self._page.get("choices", ()):
                if not self._browsing.path and choice.get("order", len(arrows)) < len(arrows):
                    choice["arrow"] = ON_THE_ARROWS[choice["order"]]
            self._page["alert"] = True
        else:
            waiting = self._caption_while_waiting(round)
            draft.say("watching", round.shown.words._replace(caption=waiting))
            self._show_answers(arrows)
            self._show_the_reveal(round.shown)
            if self._view.sealed:
                self._page["sealed"] = self._view.sealed
        if round.seconds:
            self._page["clock"] = {"gone": round.gone, "seconds": round.seconds}
        self._show_who_has_answered(round)

    def _caption_while_waiting(self, round: RoundSoFar) -> str:
        return screen_text.WAITING_FOR(names=listed(player.name for player in round.waiting))

    def _show_who_has_answered(self, round: RoundSoFar) -> None:
        seats = {player.seat for player in round.answered}
        for score in self._page["scores"]:
            score["answered"] = score["seat"] in seats

    def _read_on(self, notices: int) -> None:
        self._browsing.notices_read += 1
        if self._browsing.notices_read == notices:
            self._go_back()

    def _scene(self, asked: Asked, scene: Scene) -> None:
        draft, player = self._draft, getattr(scene, "judge", None) or asked.player
        words, buttons = self._words_and_buttons(asked, scene)
        if not (words.caption or isinstance(scene, Squares | Relay)):
            whose = screen_text.TURN if isinstance(scene, Quickfire) else text.DECIDES
            waiting = whose(name=player.name) if player and not self._acts else ""
            hosts = "" if self._acts else teams_text.WAITING_FOR_THE_HOST
            tables = hosts if asked.is_for_the_host else text.TABLE_DECIDES
            words = words._replace(caption=waiting if player else tables)
        draft.say("asked" if self._acts else "watching", words, player)
        seconds = getattr(scene, "seconds", 0)
        if asked.clock and isinstance(scene, Relay):
            self._page["clock"] = {"gone": asked.clock.gone}
        if seconds and (asked.clock or isinstance(scene, Choose)):
            gone = asked.clock.gone if asked.clock else asked.open_for
            self._page["clock"] = {"gone": gone, "seconds": seconds}
        if self._acts:
            buttons()

    def _words_and_buttons(self, asked: Asked, scene: Scene) -> tuple[Words, partial[None]]:
        match scene:
            case Squares(spots):
                name = (asked.player or self._view.backdrop.scores[0].player).name
                title = text.YOUR_TURN if self._acts else screen_text.TURN(name=name)
                said = spots[0].label if len(spots) == 1 and not spots[0].mark else ""
                words = Words(scene.title or title, said, caption=asked.reminder)
                if scene.title and not self._acts:
                    words = words._replace(caption=screen_text.WAITING_FOR(names=name))
                return words, partial(self._buttons.spots, scene)
            case Choose():
                return Words(scene.title, scene.text, scene.picture), partial(
                    self._buttons.choices, scene
                )
            case Number():
                return Words(scene.title, scene.text), partial(self._buttons.number, scene)
            case Spell():
                return Words(scene.title, scene.text), partial(self._buttons.spell, scene)
            case Ticks():
                return Words(scene.title, scene.text, scene.picture), partial(
                    self._buttons.ticks, scene
                )
            case Quickfire():
                if asked.clock and not self._acts:
                    self._show_answers([choice.label for choice in scene.choices])
                words = Words(scene.title, picture=scene.picture)
                return words, partial(self._buttons.quickfire, asked, scene)
        assert isinstance(scene, Relay)
        holder = asked.clock.holder if asked.clock else asked.holder
        has_it = text.HAS_IT(name=holder.name) if holder else ""
        if asked.clock and self._acts:
            has_it = text.YOU_HAVE_IT
        said = self._what_comes_next(scene, holder) if holder else scene.text
        words = Words(scene.title, said, scene.picture, has_it)
        return words, partial(self._buttons.relay, asked, scene)

    def _what_comes_next(self, scene: Relay, holder: Player) -> str:
        """Eyes on a phone do not see the token go round the matrix."""
        ids = [player.id for player in scene.holders]
        after = scene.holders[(ids.index(holder.id) + 1) % len(ids)]
        if is_same_seat(after, self._draft.viewer.seat):
            return text.YOU_ARE_NEXT
        return lines(scene.task if self._acts else "", text.NEXT_TO_HAVE_IT(name=after.name))

    def _show_the_tabletop(self, me: str, in_the_limelight: Player | None) -> None:
        backdrop, tabletop = self._view.backdrop, self._view.tabletop
        assert tabletop is not None
        if backdrop.banner:
            self._page["banner"] = backdrop.banner
        self._page["recent"] = list(self._view.recent)
        shown = self._view.page
        told = shown.messages if isinstance(shown, News) and not self._asks(shown) else ()
        if tabletop.board and not any(message.covers_the_board for message in told):
            letters = tokens([score.player for score in backdrop.scores])
            self._page["board"] = [
                _with_tokens(square, letters) if square.players else _square(square)
                for square in tabletop.board
            ]
        # On a board, what a player faces is the next question, so it waits until the news is told.
        if tabletop.facing and not (tabletop.board and (told or isinstance(shown, Lesson))):
            self._page["facing"] = _cards(tabletop.facing)
        # Beside a foe belongs the hand of whoever fights it.
        fighter = in_the_limelight if "facing" in self._page and tabletop.board else None
        whose = fighter.name if me and fighter else me
        if whose != me:
            self._page["sides"] = {"hand": whose, "facing": self._draft.viewer.word(text.AGAINST)}
        for score, hand in zip(self._page["scores"], tabletop.hands, strict=False):
            if score["name"] == whose:
                self._page["hand"] = _cards(hand)
            elif not me:
                score["hand"] = _cards(hand)


def is_same_seat(player: Player | None, seat: int | None) -> bool:
    return player is not None and player.id == seat


# Most of a board is as it was on the last page in that language.
@lru_cache(maxsize=1024)
def _square(square: Square) -> page.Square:
    """Without its players. Pages share it, so none may change it."""
    drawn = page.Square(column=square.column, row=square.row, name=square.name, face=square.face)
    if square.picture:
        drawn["picture"] = picture_of(square.picture, None, square.turns)
    if square.label:
        drawn["label"] = square.label
    if square.doors:
        drawn["doors"] = square.doors
    return drawn


def _with_tokens(square: Square, letters: dict[int, str]) -> page.Square:
    return {**_square(square._replace(players=())), "tokens": _tokens(square.players, letters)}


def _tokens(players: Sequence[Player], letters: dict[int, str]) -> list[page.Token]:
    return [page.Token(seat=p.seat, letter=letters.get(p.id, ""), name=p.name) for p in players]


def _cards(held: Sequence[Held]) -> list[page.Card]:
    return [
        page.Card(picture=picture_of(picture), name=name, detail=detail, missing=missing)
        for picture, name, detail, missing in held
    ]
