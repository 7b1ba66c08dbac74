"""Standings and showdowns, in sentences that name the players."""

from collections.abc import Iterable, Iterator, Sequence

from trettien.engine.scoring import THIRTY_ONE, Combination
from trettien.engine.standing import Ending, RoundResult, SplitByCard, Standing, Standings, Status
from trettien.engine.view import View
from trettien.files.ruleset import RuleSet
from trettien.history.archive import Summary
from trettien.players import Player, colours_of
from trettien.text.rulebook import last_chance_term
from trettien.text.words import Words

_MOST_NAMED = 4
_DIE_FACES = "⚀⚁⚂⚃⚄⚅"


class Narrator:
    def __init__(self, words: Words, ruleset: RuleSet, players: Sequence[Player]) -> None:
        self.words = words.for_game(ruleset.base)
        self.ruleset = ruleset
        self.rules = ruleset.rules
        self.names = [player.name for player in players]
        self.colours = colours_of(players)
        self.first_lives = [player.first_lives(self.rules) for player in players]
        """How many lives each seat started with."""

    def round_title(self, number: int) -> str:
        key = "table.round_of" if self.rules.for_points else "table.round"
        return self.words(key, number=number, rounds=self.rules.rounds)

    def standing(self, standing: Standing, seat: int | None = None, brief: bool = False) -> str:
        """Show a seat's lives (as dots or on a die) or points, or a word such as "out"."""
        length = "brief_state" if brief else "state"
        if not standing.is_in:
            return self.words(f"{length}.{standing.status}")
        if self.rules.for_wins:
            return self.words("state.wins", count=standing.halves // 2)
        if self.rules.for_points:
            return self.words("state.points", points=self.words.score(standing.halves))
        lives = standing.lives
        if not lives:
            return self.words(f"{length}.{last_chance_term(self.ruleset)}")
        if self.words.is_spoken:
            return self.words("spoken.lives", count=lives)
        most = max(lives, self.rules.lives if seat is None else self.first_lives[seat])
        if self.rules.lives == len(_DIE_FACES) >= most:
            return f"[{lives}]" if self.words.ascii_only else f"{_DIE_FACES[lives - 1]} {lives}"
        if brief and most > len(_DIE_FACES):
            return f"●×{lives}"
        return "●" * lives + "○" * (most - lives)

    def round_news(self, view: View) -> str:
        """Say who has knocked or called 31, or when one may knock. May be empty."""
        if view.called:
            return self.about("news.called", view.called)
        waiting = [seat for seat in view.passed if seat not in view.queue]
        if waiting and self.rules.after_knock == "play-on":
            return self.about("news.waiting", waiting)
        if view.passed:
            return self.about("news.knocked", view.passed)
        is_first_turn = view.lap == 0 and view.turn is not None and bool(view.middle)
        if is_first_turn and not self.rules.first_lap_knock:
            return self.words("news.first_lap")
        if view.knock_needs and view.queue:
            return self.words("news.knock_needs", needed=view.knock_needs)
        return ""

    def showdown(self, result: RoundResult) -> list[str]:
        """Tell how a round ended, with one sentence for each thing that happened."""
        story = [*self._ending(result), *self._knock(result), *self._tie_breaks(result)]
        if result.all_out == "replay":
            rash = [seat for seat, lives in result.losses.items() if lives > 1]
            if rash and result.before[rash[0]].lives > 1:  # Or it would seem that one life is left.
                story.append(self.about("showdown.rash_tie", rash))
            return [*story, self.words("showdown.void")]
        return [*story, *self._costs(result), *self._fates(result)]

    def headline(self, result: RoundResult) -> tuple[list[str], bool]:
        """List headlines for a showdown, the longest first, and say whether the news is good."""
        words = self.words
        _, best = result.best_first[0]
        if result.all_out == "comeback":
            return [words("headline.comeback")], True
        if best.combination is Combination.FIRE:
            return [words("headline.fire")], True
        if holders := _top_hands(result):
            score = words.score(best.halves)
            sentence = self.about("headline.top_hand", holders, score=score)
            return [sentence, f"{self._names(holders)} {score}!", f"{score}!"], True
        if result.wins:
            return [self.about("headline.scores", result.wins), self._who(result.wins, "tie")], True
        if not (payers := [seat for seat in result.losses if result.pays(seat)]):
            return [words("headline.no_loser")], True
        if out := _newly(Status.OUT, result):
            *named, nameless = self._shouts(out, "out", payers)
            if len(out) > 1:
                nameless = words("headline.out", names=str(len(out)), count=len(out))
            return [self.about("headline.out", out), *named, nameless], False
        if spared := _newly(Status.LAST_CHANCE, result):
            return self._shouts(spared, last_chance_term(self.ruleset), payers), False
        if result.knocker in payers:
            return [words("headline.bad_knock")], False
        sentence = self.about("headline.loses", payers)
        return [sentence, self._names(payers), self._who(payers, "losers")], False

    def standings(self, standings: Standings, seats: Iterable[int]) -> str:
        """A short sentence on the lives or points of each of those seats."""
        return " ".join(
            f"{self.names[seat]}: {self.standing(standings[seat], seat)}." for seat in seats
        )

    def winners(self, seats: Sequence[int]) -> str:
        return self.about("end.wins", seats)

    def about(self, key: str, seats: Sequence[int], **fields: object) -> str:
        """Fill in the sentence `key` with those seats' names, or with how many they are."""
        names = self.words.listed([self.names[seat] for seat in seats])
        if len(seats) > _MOST_NAMED:
            names = self.words("showdown.many", number=len(seats))
        return self.words(key, names=names, count=len(seats), **fields)

    def _shouts(self, seats: Sequence[int], state: str, payers: Sequence[int]) -> list[str]:
        """Ways to shout that `seats` are in a new `state`: with their names if there is room."""
        shout = self.words(f"state.{state}")
        names = self._names(seats)
        # One name is drawn in large beside the hand, but several may not be. Bare names are taken
        # for all the losers.
        bare = [names] if len(seats) > 1 and set(seats) == set(payers) else []
        return [f"{names} {shout}!", *bare, f"{shout}!"]

    def _names(self, seats: Sequence[int]) -> str:
        return ", ".join(self.names[seat] for seat in seats)

    def _who(self, seats: Sequence[int], several: str) -> str:
        """One seat's name, or the headline `several`."""
        return self.names[seats[0]] if len(seats) == 1 else self.about(f"headline.{several}", seats)

    def _ending(self, result: RoundResult) -> Iterator[str]:
        if result.ending in (Ending.EMPTY_STOCK, Ending.VOID):
            yield self.words("showdown.empty_stock")
        if holders := _top_hands(result):
            _, best = result.best_first[0]
            key = "showdown.thirty_one"
            if best.combination is Combination.FIRE:
                key = "showdown.fire"
            elif best.combination is Combination.THREE_ACES and len(holders) == 1:
                key = "showdown.three_aces"
            yield self.about(key, holders, score=self.words.score(best.halves))

    def _knock(self, result: RoundResult) -> Iterator[str]:
        knocker = result.knocker
        if knocker is None or result.ending.by_top_hand:
            return
        scores = dict(result.best_first)
        lowest = _lowest_hands(result)
        pays = result.pays(knocker)
        if result.spared is not None and not result.wins:
            yield self.about("showdown.spared", [knocker])
        elif knocker not in _top_hands(result) and result.losses.get(knocker, 0) < 2:
            is_beaten = pays and knocker not in lowest
            key = "showdown.knocked_beaten" if is_beaten else "showdown.knocked"
            yield self.about(key, [knocker], score=self.words.score(scores[knocker].halves))
        if pays and knocker in lowest and not all(map(result.pays, lowest)):
            yield self.words("showdown.pays_alone")

    def _tie_breaks(self, result: RoundResult) -> Iterator[str]:
        words = self.words
        scores = dict(result.best_first)
        for split in result.tie_breaks:
            told = {
                "higher": self.names[split.higher],
                "lower": self.names[split.lower],
                "score": words.score(scores[split.higher].halves),
            }
            if isinstance(split, SplitByCard):
                high = words.card(split.high_card)
                low = words.card(split.low_card)
                yield words("showdown.split_by_card", high=high, low=low, **told)
            else:
                key = "showdown.split_by_suit" if split.low_suit else "showdown.split_by_no_suit"
                low = words(f"suit.{split.low_suit}") if split.low_suit else ""
                yield words(key, high=words(f"suit.{split.high_suit}"), low=low, **told)

    def _costs(self, result: RoundResult) -> Iterator[str]:
        losers = list(result.losses)
        if result.wins:
            yield self.about("showdown.scores_a_win", result.wins)
        elif self.rules.for_wins:
            yield self.words("showdown.nobody_scores")
        elif not losers:
            yield self.words("showdown.nobody_loses")
        elif self.rules.for_points:
            score = result.scores[losers[0]]
            assert score
            key = "showdown.add_hands" if len(losers) > 1 else "showdown.adds_points"
            yield self.about(key, losers, score=self.words.score(score.halves))
        else:
            for key in ("rash_knock", "rash_tie", "rash_knock_last", "lose_a_life", "lose_again"):
                if seats := [seat for seat in losers if _kind_of_loss(result, seat) == key]:
                    yield self.about(f"showdown.{key}", seats)

    def _fates(self, result: RoundResult) -> Iterator[str]:
        if result.all_out == "share":
            yield self.about("showdown.shared_win", list(result.losses))
            return
        if result.all_out == "comeback":
            yield self.words("showdown.comeback")
            return
        term = last_chance_term(self.ruleset)
        chance = {"last_chance": "one_more_round", "swimming": "swims"}.get(term, "last_chance")
        fates = {Status.PLAYING: "life_back", Status.LAST_CHANCE: chance, Status.OUT: "out"}
        for status, key in fates.items():
            if seats := _newly(status, result):
                yield self.about(f"showdown.{key}", seats, state=self.words(f"state.{term}"))
        yield from self._why_no_last_chance(result)
        if self.rules.game_ends == "first-out" and _newly(Status.OUT, result):
            yield self.words("showdown.first_out")

    def _why_no_last_chance(self, result: RoundResult) -> Iterator[str]:
        """For someone who is out with their last life, under rules that spare others."""
        if not any(result.before[seat].lives for seat in _newly(Status.OUT, result)):
            return
        if self.rules.last_chance == "one-round":
            yield self.words("showdown.one_chance")
        elif self.rules.last_chance == "first":
            is_taken = any(standing.had_last_chance for standing in result.before)
            yield self.words("showdown.kip_is_taken" if is_taken else "showdown.kip_is_for_one")


def _newly(status: Status, result: RoundResult) -> list[int]:
    """The seats that have that `status` because of this round."""
    pairs = enumerate(zip(result.before, result.after, strict=True))
    return [seat for seat, (old, new) in pairs if old.status != new.status == status]


def _top_hands(result: RoundResult) -> list[int]:
    """The seats with the best score, if that is 31 or more."""
    scores = {seat: score.halves for seat, score in enumerate(result.scores) if score}
    return [seat for seat in scores if scores[seat] == max(THIRTY_ONE, *scores.values())]


def _lowest_hands(result: RoundResult) -> list[int]:
    _, lowest = result.best_first[-1]
    return [seat for seat, score in result.best_first if score.strength == lowest.strength]


def _kind_of_loss(result: RoundResult, seat: int) -> str:
    lives = result.before[seat].lives
    if result.losses[seat] == 1:
        return "lose_a_life" if lives else "lose_again"
    if lives < result.losses[seat]:
        return "rash_knock_last"
    return "rash_tie" if len(_lowest_hands(result)) > 1 else "rash_knock"


def saved_game_lines(game: Summary, words: Words) -> str:
    """Two lines on a saved game: its rules with the winner or the round, and the standings."""
    narrator = Narrator(words, game.ruleset, game.players)
    state = narrator.round_title(len(game.rounds) + 1)
    if game.winners:
        state = narrator.winners(game.winners)
    standing = ", ".join(
        f"{name} {narrator.standing(game.standings[seat], seat, brief=True)}"
        for seat, name in enumerate(narrator.names)
    )
    return f"{words.title(game.ruleset)} · {state}\n{standing}"
