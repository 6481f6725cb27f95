"""MENU during a match: table matters."""

from collections.abc import Callable
from functools import partial

from device.box import box_menu, words
from device.box.playing import Playing
from device.box.rows import switch
from device.box.seats import NAME_LENGTH
from device.engine.scenes import Spell
from device.engine.state import Player
from device.errors import Refused
from device.ui.card import Card
from device.ui.listing import Listing, Row
from device.ui.screen import Exits
from device.ui.speller import Speller


class TableMenu:
    def __init__(self, playing: Playing) -> None:
        self._playing, self._table, self._match = playing, playing.table, playing.match
        self._state, self._show = playing.match.state, playing.show
        under = self._table.stage.screen
        self._close = self._table.back_here()
        self._over_news = isinstance(under, Card) and under.name == "news"
        # A card that nobody has read yet comes back after an act. A question is put afresh.
        self._after_act = self._close if self._over_news else playing.ask
        self._said = playing.say
        lobby, game = playing.lobby, self._match.game
        rows = self._over() if self._state.over else self._on()
        rows.append(Row(words.RULES, partial(box_menu.rules, self._table, self._show)))
        if game.drinking and not self._playing.say.dry:
            rows.append(Row(words.WHO_DRINKS, self._who_drinks))
        rows.append(box_menu.sound(self._table))
        if not self._state.over:
            rows.append(Row(words.END_GAME, self._end))
        rows += box_menu.service(self._table, lobby)
        self._table.stage.show(Listing("menu", None, rows, Exits(self._leave, self._leave)))

    def _leave(self) -> None:
        (self._close if self._playing.say == self._said else self._after_act)()

    def _on(self) -> list[Row]:
        acts = [
            Row(act.label, partial(self._who, key, act.question))
            for key, act in self._match.game.acts.items()
            if act.label and self._candidates(key)
        ]
        return [
            *acts,
            Row(words.WHAT_NOW, self._what_now),
            Row(words.SCORES, self._scores),
            Row(words.JOIN_OR_LEAVE, self._join_or_leave),
        ]

    def _over(self) -> list[Row]:
        return [
            Row(words.OTHER_GAME, self._other_game),
            Row(words.SCORES, self._scores),
            box_menu.new_table(self._table, self._playing.lobby),
        ]

    def _candidates(self, act: str) -> list[Player]:
        def allowed(player: Player) -> bool:
            try:
                self._match.check_act(act, player.name)
            except Refused:
                return False
            return True

        return list(filter(allowed, self._state.seated))

    def _act(self, act: str, name: str, bot: bool = False) -> None:
        self._playing.act(act, name, bot, self._after_act)

    def _who(self, act: str, question: str) -> None:
        # With nobody eligible the whole table is listed, so that choosing one says why not.
        players = self._candidates(act) or self._state.seated
        rows = [Row(p.name, partial(self._act, act, p.name)) for p in players]
        title, _, text = question.partition("\n")
        if len(title) > 21:
            title, text = self._match.game.acts[act].label, question
        self._table.menu("who", title, rows, text)

    def _what_now(self) -> None:
        prompt = self._match.prompt
        assert prompt is not None
        text = words.WHAT_NOW_CARD if self._over_news else self._show.what_now[prompt.id]
        if not self._table.stage.has_matrix:
            text += f"\n{self._show.chart_key}"
        self._table.inform("help", words.WHAT_NOW, self._playing.say.fill(text))

    def _scores(self) -> None:
        say, rows = self._playing.say, []
        for score in self._show.scores(self._state):
            player, note = score.player, score.detail
            if self._match.game.drinking:
                tonight = words.TONIGHT.format(drinks=say.tonight(player))
                note = f"{tonight}. {note}" if len(note) > 21 else f"{note}\n{tonight}".strip()
            whole = partial(self._table.inform, "score", player.name, note)
            rows.append(Row(player.name, whole, note, value=partial(str, score.figure)))
        banner = self._show.banner(self._state) if self._show.banner else ""
        if banner:
            rows.append(Row(banner, partial(self._table.inform, "score", words.RULES, banner)))
        self._table.menu("scores", words.SCORES, rows or [Row(words.EVERYONE_LEFT)])

    def _join_or_leave(self) -> None:
        evening = self._table.evening
        taken = [p.name for p in self._state.seated]
        taken += [call["name"] for call in self._match.runner.waiting]
        names = evening.on_offer(taken)
        rows = [
            Row(words.JOIN, partial(self._table.attempt, partial(self._join, names))),
            Row(words.LEAVE, partial(self._who, "leave", words.WHO_LEAVES)),
        ]
        if self._match.game.bot:
            name = evening.dealable(taken)[0]
            rows.append(Row(words.BOT_JOINS, partial(self._act, "join", name, True)))
        self._table.menu("join or leave", words.JOIN_OR_LEAVE, rows)

    def _join(self, names: list[str]) -> None:
        self._match.check_act("join", names[0])  # a full table says so before anyone picks a name

        def spelled(name: str) -> None:
            self._table.attempt(partial(self._join_as, name))

        def spell() -> None:
            scene, exits = Spell(words.JOIN_TITLE, NAME_LENGTH), Exits(self._table.back_here())
            self._table.stage.show(Speller("name", scene, spelled, exits))

        rows = [Row(words.JOIN_AS.format(name=n), partial(self._act, "join", n)) for n in names]
        rows.insert(1, Row(words.EDIT_NAME, spell))
        self._table.menu("join", words.JOIN_TITLE, rows)

    def _join_as(self, name: str) -> None:
        self._table.evening.remember(self._match.check_act("join", name)["name"])
        self._table.keep_evening()
        self._act("join", name)

    def _who_drinks(self) -> None:
        evening = self._table.evening

        def toggle(name: str) -> None:
            evening.toggle_drinking(name)
            self._table.keep_evening()

        def drinks(name: str) -> Callable[[], bool]:
            return lambda: name not in evening.not_drinking

        rows = [
            switch(p.name, drinks(p.name), partial(toggle, p.name), (words.YES, words.NO))
            for p in self._state.seated
        ]
        rows = rows or [Row(words.EVERYONE_LEFT)]
        self._table.menu("drinking", words.WHO_DRINKS, rows, words.WHO_DRINKS_TEXT)

    def _end(self) -> None:
        self._table.confirm(
            words.END_TITLE, words.END_TEXT, words.KEEP_PLAYING, words.END_GAME, self._other_game
        )

    def _other_game(self) -> None:
        self._playing.lobby.close_match()
        self._playing.lobby.pick_game()
