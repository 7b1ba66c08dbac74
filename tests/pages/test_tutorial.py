"""The tutorial, through the pages that both front ends show."""

import re
from functools import partial
from io import BytesIO, TextIOWrapper
from random import Random

import pytest
from rich.cells import cell_len

from trettien.engine import GAMES, parse_cards, score_hand
from trettien.engine.cards import DECKS
from trettien.files.ruleset import RuleSet
from trettien.files.settings import SettingsFile
from trettien.host.stages import Turn, Waiting
from trettien.pages.navigator import Navigator
from trettien.pages.page import Place, Preferences
from trettien.pages.setup.names import Names
from trettien.pages.setup.start import Start
from trettien.pages.table.tutorial import Tutorial, TutorialEnd
from trettien.players import Player
from trettien.text.words import Words
from trettien.tui.canvas.canvas import wrap

BOTH = ["trettien", "eenendertigen"]
FAMILY = (Player("Anne"), Player("Bram"))
ANY_KEY = [*"dtkapuhlrsnx?m1234567", *"dt123456" * 2, "enter", "enter", "space", "escape"]


class Learner:
    def __init__(self, game="trettien", words=None, **settings):
        self.preferences = Preferences(words or Words(), SettingsFile())
        self.preferences.change(rules=RuleSet.of_game(game), players=FAMILY, **settings)
        self.navigator = Navigator(Start(self.preferences))
        self.choose("start.learn")

    @property
    def page(self):
        return self.navigator.top

    @property
    def said(self):
        return f"{self.page.prompt()} {self.page.note.text}"

    def choose(self, row):
        (choice,) = (each for each in self.page.choices() if row in (each.id, each.label))
        self.navigator.run(choice.choose)

    def press(self, *keys):
        for key in keys:
            binding = self.page.binding_for(key)
            self.navigator.run(binding.run if binding else partial(self.page.unbound, key))
            while isinstance(self.page, Tutorial) and (job := self.page.job()):
                self.navigator.run(partial(self.page.do, job()))

    def obey(self):
        """Press the button, or else a starred key, and say which that was."""
        page = self.page
        buttons = [each.key.name for each in page.bindings() if each.place is Place.BUTTON]
        offer = page.offer()
        starred = [key for key in offer.hinted if key != offer.chosen or len(offer.hinted) == 1]
        key = [*buttons, *starred][0]
        self.press(key)
        return key

    def finish(self):
        keys = []
        while isinstance(self.page, Tutorial):
            keys.append(self.obey())
            assert len(keys) < 200
        return " ".join(keys).replace("space", "⏎")


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("game", "keys", "scores"),
    [
        ("trettien", "⏎ ⏎ ⏎ d 3 ⏎ t 3 ⏎ k k ⏎ ⏎ t 3 ⏎", [[27, 22], [31, 27]]),
        ("eenendertigen", "⏎ ⏎ ⏎ 3 4 ⏎ 3 5 ⏎ k k ⏎ ⏎ a ⏎ 3 4 ⏎", [[28, 26], [31, 27]]),
    ],
)
def test_following_the_stars_wins_with_a_knock_and_then_with_31_on_a_last_turn(game, keys, scores):
    learner = Learner(game)
    tutorial = learner.page
    assert learner.finish() == keys
    results = tutorial.game.table.results
    assert [[score.points for score in result.scores] for result in results] == scores
    assert [result.knocker for result in results] == [0, 1]
    assert isinstance(learner.page, TutorialEnd)


@pytest.mark.parametrize(
    ("game", "topics"),
    [("trettien", ["your last turn"]), ("eenendertigen", ["your last turn", "swap all three"])],
)
def test_following_the_stars_explains_each_kind_of_turn(game, topics):
    learner = Learner(game)
    told = ""
    while isinstance(learner.page, Tutorial):
        told += learner.said
        learner.obey()
    assert all(topic in told for topic in topics)
    assert told.count("is collecting a suit too") == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_has_the_middle_of_the_chosen_rules_and_leads_to_a_game_under_them(game):
    learner = Learner(game)
    assert learner.page.ruleset.rules.has_pot == GAMES[game].has_pot
    assert learner.page.title() == "Lesson"
    learner.finish()
    has_own_rules = any("rules of its own" in row.label for row in learner.page.choices())
    assert has_own_rules == (game not in BOTH)
    is_warned = any("two lives" in row.label for row in learner.page.choices())
    assert is_warned == GAMES[game].knocker_penalty
    learner.choose("start.friends")
    assert isinstance(learner.page, Names)
    assert learner.page.ruleset == RuleSet.of_game(game)


@pytest.mark.parametrize(("language", "letter"), [("en", "D"), ("nb", "F"), ("de", "Z")])
def test_the_lesson_names_the_letter_that_the_button_shows(language, letter):
    learner = Learner(words=Words(language))
    learner.press("enter", "enter", "enter")
    assert learner.page.prompt().endswith(f" {letter}.")
    learner.press(letter.lower())
    assert len(learner.page.game.stage.view.hand) == 4


def test_no_move_is_made_while_there_is_something_to_read():
    learner = Learner()
    first = learner.said
    learner.press(*"dtk1kx")
    assert learner.said == first
    assert "hearts ♥, diamonds ♦, spades ♠ and clubs ♣" in first
    assert learner.page.game.stage.view.hand == parse_cards("KH 4H 6D")


def test_a_slip_is_pointed_out_and_the_rival_waits_for_it_to_be_taken_back():
    learner = Learner()
    learner.press("enter", "enter", "enter", "d", "1")
    assert "leaves you 11 points, and you could have had 21" in learner.said
    learner.press("u")
    assert "Throw 6♦ away: press the key marked ★" in learner.said


def test_a_hint_is_the_tutorials_own_advice():
    learner = Learner()
    learner.press("enter", "enter", "enter", "2")
    assert "try your luck" not in learner.said
    learner.press("h")
    assert "The open 2♣ gives you no more points" in learner.said


def test_a_knock_on_too_little_is_explained():
    learner = Learner()
    learner.press("enter", "enter", "enter", "k", "k", "enter")
    assert "Learner knocked, but nobody had fewer points" in learner.said


@pytest.mark.parametrize(
    ("words", "arrows", "is_told"),
    [(Words(), True, True), (Words(), False, False), (Words().spoken(), True, False)],
)
def test_arrows_are_explained_only_where_they_are_shown(words, arrows, is_told):
    learner = Learner(words=words, arrows=arrows)
    learner.press("enter", "enter", "enter", "d")
    assert ("arrow" in learner.said) == is_told


def test_leaving_claims_no_saved_game_and_keeps_the_rules_that_were_picked():
    learner = Learner()
    learner.press("m")
    learner.choose("learn.leave")
    learner.choose("Eenendertigen")
    learner.choose("start.learn")
    assert learner.page.farewell().text == ""
    learner.press("q")
    assert not any("saved" in row.label for row in learner.page.choices())
    learner.press("escape", "m")
    learner.choose("learn.leave")
    assert learner.page.ruleset == RuleSet.of_game("eenendertigen")


@pytest.mark.parametrize("game", BOTH)
def test_by_lines_it_is_all_in_words(trettien, monkeypatch, game):
    keys = Learner(game).finish().split()
    lines = ["3", *(key.replace("⏎", "") for key in keys), "q"]
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO("\n".join(lines).encode())))
    status, out, _ = trettien("--plain")
    assert status == 0
    assert "Ready for a real game?" in out
    assert not re.search("[♣♦♥♠★→]|arrow|saved|Game 1|Type one of these|Now it is Robo", out)


@pytest.mark.parametrize("language", ["en", "nb", "nl", "de"])
@pytest.mark.parametrize("game", BOTH)
def test_after_any_keys_it_tells_the_truth_can_be_finished_and_saves_nothing(game, language, home):
    rng = Random(f"{game} {language}")
    learner = Learner(game, Words(language))
    files = files_in(home)
    for _ in range(4):
        for _ in range(rng.randrange(70)):
            if not isinstance(learner.page, Tutorial):
                break
            learner.press(rng.choice(ANY_KEY))
            if len(learner.navigator.pages) > 1:
                learner.press("escape")
            if isinstance(learner.page, Tutorial):
                check_what_is_said(learner.page)
        learner.finish()
        assert isinstance(learner.page, TutorialEnd)
        learner.choose("learn.again")
    assert files_in(home) == files


def check_what_is_said(tutorial):
    stage, words, note = tutorial.game.stage, tutorial.words, tutorial.note.text
    assert len(wrap(note, 64)) <= 4, note
    assert cell_len(tutorial.prompt()) <= 78
    if not isinstance(stage, Turn | Waiting):
        return
    named = {words.card(card): card for card in DECKS[52]}
    on_show = {*stage.view.hand, *stage.view.middle}
    for name in re.findall(r"\w+[♣♦♥♠]", f"{tutorial.prompt()} {note}"):
        assert named[name] in on_show, note
    for cards, total in re.findall(r"((?:\w+[♣♦♥♠](?: \+ )?)+) = (\d+½?)", note):
        hand = [named[name] for name in cards.split(" + ")]
        assert words.score(score_hand(hand, stage.view.rules).halves) == total
