"""What the saved games tell about people: their companies, their own settings and their wins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import islice

from trettien.history import archive
from trettien.history.archive import Summary, people_among
from trettien.history.stats import finished_games, sorted_by_date, tonight
from trettien.players import Player, name_key, with_colours

_LONGEST_REIGN = 50
"""How many games back a crown is looked for, since the deal waits for that."""


class Memory:
    """The saved games, sorted by company: the people who played, whatever computers sat in."""

    def __init__(self, latest_first: Sequence[Summary] = ()) -> None:
        self._games = latest_first
        self._by_date = sorted_by_date(latest_first)
        self._by_company: dict[frozenset[str], list[Summary]] = {}
        for game in latest_first:
            if people := game.people:
                self._by_company.setdefault(people, []).append(game)
        self._finished = {
            people: finished_games(games) for people, games in self._by_company.items()
        }
        self._known = _known_people(latest_first)
        self._feats = {
            (game.identity, name_key(game.players[seat].name))
            for game in latest_first
            for seat in _beat_an_expert(game)
        }

    @classmethod
    def read(cls) -> "Memory":
        """Read every saved game, which takes a second for thousands. It skips damaged ones."""
        return cls(archive.everything().games)

    def companies(self, most: int) -> list[list[Player]]:
        """The latest companies, each as it last sat, and each person as they last played."""
        latest = (games[0] for games in islice(self._by_company.values(), most))
        return [
            [self._as_last_seen(game.players[seat]) for seat in game.seats()] for game in latest
        ]

    def recalled(self, player: Player) -> Player:
        """`player` with the lives, help and colour that the person of that name last had.

        A name that is typed without capitals gets back the ones that it had.
        """
        known = self._known.get(name_key(player.name))
        if not known or player.computer:
            return player
        return known if player.name.islower() else known._replace(name=player.name)

    def people(self) -> list[Player]:
        """Everyone who has played, the latest first."""
        return list(self._known.values())

    def wins(self, players: Iterable[Player], except_in: str = "") -> Counter[str]:
        """The wins in this company's games, but for the game whose identity is `except_in`."""
        return wins_in(self._finished.get(people_among(players), ()), except_in)

    def tonight(self, players: Iterable[Player], now: datetime) -> list[Summary]:
        return tonight(self._by_date, people_among(players), now)

    def crowned(self, players: Sequence[Player]) -> list[int]:
        return last_winners(self._games, players)

    def first_wins_over_expert(self, game: Summary) -> list[int]:
        """The seats of the people who beat an expert in that game, and in no other."""
        before = {name for identity, name in self._feats if identity != game.identity}
        seats = _beat_an_expert(game)
        return [seat for seat in seats if name_key(game.players[seat].name) not in before]

    def _as_last_seen(self, player: Player) -> Player:
        return player if player.computer else self._known[name_key(player.name)]


def _known_people(latest_first: Sequence[Summary]) -> dict[str, Player]:
    """Each person in those games with the settings that were last chosen for them, by `name_key`.

    Settings are chosen before the deal, so continuing an old game does not bring its own back.
    """
    now = datetime.now().astimezone()

    def start(game: Summary) -> float:
        """0 if it is unknown, or in the future because the clock was fast."""
        return game.started.timestamp() if game.started and game.started <= now else 0

    known: dict[str, Player] = {}
    for game in sorted(latest_first, key=start, reverse=True):
        if all(name_key(player.name) in known for player in game.players if _is_a_person(player)):
            continue
        for player in filter(_is_a_person, with_colours(game.players)):
            known.setdefault(name_key(player.name), player._replace(computer=None))
    return known


def _is_a_person(player: Player) -> bool:
    """Only people have a colour, and a seat keeps it when a computer takes over."""
    return not player.computer or player.colour is not None


def wins_in(games: Iterable[Summary], except_in: str = "") -> Counter[str]:
    """How many of those games each player won, by `name_key`."""
    return Counter(
        name_key(game.players[seat].name)
        for game in games
        if game.identity != except_in
        for seat in game.winners
    )


def last_winners(latest_first: Iterable[Summary], players: Sequence[Player]) -> list[int]:
    """The seats of those who won the last game that most of these people played together."""
    people = people_among(players)
    for game in islice(latest_first, _LONGEST_REIGN):
        if game.winners and 2 * len(people & game.people) > len(people):
            won = wins_in([game])
            return [seat for seat, player in enumerate(players) if name_key(player.name) in won]
    return []


def _beat_an_expert(game: Summary) -> list[int]:
    """The seats of the people who did, without a hint and without more lives to start with."""
    players = game.players
    rules = game.ruleset.rules
    lives = [0 if rules.for_points else player.first_lives(rules) for player in players]
    beaten = set(game.seats()) - set(game.winners)
    experts = [seat for seat in beaten if players[seat].computer == "expert"]
    return [
        seat
        for seat in game.winners
        if not players[seat].computer and seat not in game.hints_taken
        if any(lives[seat] <= lives[expert] for expert in experts)
    ]
