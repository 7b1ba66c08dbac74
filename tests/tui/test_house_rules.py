"""Making, keeping and passing on house rules, by keys and by mouse."""

from itertools import product

import pyperclip
import pytest

from tests.support import HIGH, LOW, game_after, quick_round, saved
from tests.tui.driver import running
from trettien.catalogue import languages
from trettien.engine import GAMES
from trettien.engine.rules import SWITCHES
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.files.storage import config_folder
from trettien.host import saved_game
from trettien.host.game import Game
from trettien.pages.house_rules.draft import Draft
from trettien.pages.house_rules.editor import Editor
from trettien.pages.house_rules.more_rules import Group, MoreRules
from trettien.pages.house_rules.saved_rules import SavedRules
from trettien.pages.house_rules.sharing import Send
from trettien.pages.setup.names import Names
from trettien.pages.setup.start import Start
from trettien.players import Player
from trettien.tui.canvas.canvas import wrap
from trettien.tui.screens.menu import MenuScreen
from trettien.tui.screens.panel import TEXT_WIDTH

CABIN = RuleSet.of_game("blakka").changed({"lives": 2})._replace(name="Hytta")
TOWN = RuleSet.of_game("scat").changed({"fire": True})._replace(name="Byen")
OURS = RuleSet.of_game().changed({"three_of_a_kind": "thirty", "ties": "high-card", "lives": 4})


def kept():
    return {ruleset.name: ruleset for ruleset in house_rules.saved()[0].values()}


async def test_a_family_sets_up_blakka_on_the_first_page_plays_and_names_it_later():
    ours = {"wild_aces": True, "last_chance": "everyone", "next_dealer": "loser"}
    async with running() as table:
        await table.choose("House rules")
        for question in ("Do aces count", "What if you lose your last life", "Who deals"):
            await table.go_to(question)
            await table.press("right")
        assert table.text.count("★ changed") == 3 and table.shows("blakka")
        await table.press("p", "A", "enter", "B", "enter", "enter")
        assert table.game.ruleset == RuleSet.of_game().changed(ours) and not kept()
    async with running() as table:
        await table.choose("House rules")
        await table.press("s", *"Ours", "enter")
    assert kept() == {"Ours": RuleSet.of_game().changed(ours)._replace(name="Ours")}


async def test_rules_are_set_up_saved_and_played_with_the_mouse_alone():
    async with running(players=(Player("A"), Player("B"))) as table:
        for text in ["House rules", "‹ 30½", "How many lives", "( ) 4", "More rules", "Counting a"]:
            await table.click(text)
        for text in ["Equal scores", ") highest card", "Back", "Back", "Save these", "Call them"]:
            await table.click(text)
        assert kept() == {"Our rules": OURS._replace(name="Our rules")}
        await table.click("Play with these")
        assert table.shows("Our rules") and isinstance(table.page, Names)


@pytest.mark.parametrize(
    ("question", "key", "switches"),
    [
        ("How many lives", "left", {"lives": 1}),
        ("How many lives", "right", {"lives": 9}),
        ("How many cards", "left", {"deck": 24}),
    ],
)
async def test_numbers_stop_at_their_ends(question, key, switches):
    async with running() as table:
        await table.choose("House rules")
        await table.go_to(question)
        await table.press(*[key] * 7)
        assert table.page.ruleset == RuleSet.of_game().changed(switches)


async def test_an_answer_says_what_it_would_mean():
    async with running() as table:
        await table.choose("House rules", "When does the game end")
        await table.press("down")
        assert table.shows("ends with the first round that puts someone out")
        await table.press("enter")
        assert isinstance(table.page, Editor) and table.shows("equals share the win")


async def test_the_arrows_of_a_value_step_their_own_way():
    async with running() as table:
        await table.choose("House rules")
        x, y = table.place_of("‹ 3 ›")
        await table.click((x, y))
        assert table.page.ruleset.rules.lives == 2
        await table.click((x + 4, y))
        assert table.page.ruleset.rules.lives == 3


async def test_the_example_hand_follows_the_answer():
    async with running() as table:
        await table.choose("House rules")
        await table.choose("Three of a kind")
        assert table.shows("7♥ 7♦ 7♠ is worth 30½")
        await table.press("up", "up")
        assert table.shows("7♥ 7♦ 7♠ is worth 7.")


async def test_answers_outlast_another_base_game_and_being_hidden():
    async with running() as table:
        await table.choose("House rules", "More rules", "Four cards", "Back")
        await table.go_to("How many lives")
        await table.press("6", "home", "right", "right")
        assert table.page.ruleset == RuleSet.of_game("eenendertigen").changed({"lives": 6})
        assert not table.shows("Cards in a hand")
        await table.press("left", "left")
        assert table.page.ruleset == RuleSet.of_game().changed({"lives": 6, "hand_size": 4})


async def test_numbers_are_typed_and_a_wrong_one_is_refused():
    async with running() as table:
        await table.choose("House rules", "More rules", "Winning the game")
        await table.press("1", "2")
        assert table.page.ruleset.rules.rounds == 12 and not table.shows("Lives ‹")
        await table.press("enter", *"100", "enter")
        assert table.shows("a number from 0 to 99")


@pytest.mark.parametrize("way_out", ["escape", "q", "enter q", "? q"])
async def test_no_way_out_loses_changes_without_asking(way_out):
    async with running() as table:
        await table.choose("House rules")
        await table.press("down", "left", *way_out.split())
        assert table.shows("Save these rules for another day?")
        await table.press("q")
        await table.choose("No, forget")
        assert table.navigator.has_quit if "q" in way_out else isinstance(table.page, Start)
    assert not kept()


async def test_putting_every_rule_back_asks_first():
    async with running(rules=OURS) as table:
        await table.choose("House rules", "More rules", "Put every rule back")
        assert table.shows("Three of a kind: 30. Equal scores: highest card. Lives: 4.")
        await table.choose("Yes")
        assert table.page.ruleset == RuleSet.of_game()


async def test_any_set_is_edited_copied_renamed_and_deleted_and_no_game_changes():
    house_rules.save(CABIN)
    house_rules.save(TOWN)
    path = saved(Game.start(CABIN, [Player("A"), Player("B")], seed=1))
    async with running(rules=TOWN) as table:
        await table.choose("House rules", "Saved and shared", "Hytta", "Change")
        await table.go_to("How many lives")
        await table.press("7", "s")
        await table.choose("Yes, save them", "Saved and shared")
        await table.press("home")
        await table.choose("Hytta", "Make a copy", "Call them Hytta 2", "Byen", "Rename")
        await table.press("ctrl+u", *"Oslo", "enter")
        await table.press("home")
        await table.choose("Hytta", "Delete", "Yes")
    assert list(kept().values()) == [
        TOWN._replace(name="Oslo"),
        CABIN.changed({"lives": 7})._replace(name="Hytta 2"),
    ]
    assert saved_game.load(path).game.ruleset == CABIN


async def test_the_start_screen_stops_offering_a_deleted_set():
    house_rules.save(CABIN)
    async with running(rules=CABIN) as table:
        await table.choose("House rules", "Saved and", "Hytta", "Delete", "Yes", "Back", "Back")
        assert isinstance(table.page, Start) and not table.shows("Hytta")


async def test_the_editor_opens_with_the_current_set_and_asks_before_it_changes_it():
    house_rules.save(CABIN)
    async with running(rules=CABIN) as table:
        await table.choose("House rules")
        await table.go_to("How many lives")
        await table.press("7", "s")
        await table.choose("Save them under a new name", "Call them Hytta 2")
    assert kept() == {
        "Hytta": CABIN,
        "Hytta 2": CABIN.changed({"lives": 7})._replace(name="Hytta 2"),
    }


async def test_the_editor_follows_when_its_set_is_renamed():
    house_rules.save(CABIN)
    async with running(rules=CABIN) as table:
        await table.choose("House rules", "Saved and shared", "Hytta", "Rename")
        await table.press("ctrl+u", *"Oslo", "enter", "escape", "s", "escape")
        assert isinstance(table.page, Start)
    assert kept() == {"Oslo": CABIN._replace(name="Oslo")}


@pytest.mark.parametrize("way_on", ["Change", "Play with"])
async def test_another_set_does_not_replace_changes_unasked(way_on):
    house_rules.save(CABIN)
    async with running() as table:
        await table.choose("House rules")
        await table.press("down", "right")
        await table.choose("Saved and shared", "Hytta", way_on, "Yes, save", "Call them")
        assert table.shows("Hytta") and not isinstance(table.page, SavedRules)
    assert kept()["Our rules"].rules.has_pot


async def test_a_name_that_is_taken_replaces_nothing_unasked():
    house_rules.save(CABIN)
    async with running(rules=OURS) as table:
        await table.choose("House rules")
        await table.press("s", *"HYTTA", "enter")
        assert table.shows("already rules called HYTTA")
        await table.press("enter", "enter")
    assert kept() == {"Hytta": CABIN, "Our rules": OURS._replace(name="Our rules")}


async def test_rules_that_cannot_be_saved_stay_in_the_editor():
    config_folder().mkdir(parents=True)
    (config_folder() / "rules").write_text("in the way")
    async with running(rules=OURS) as table:
        await table.choose("House rules", "Save these", "Call them")
        assert table.page.note.tone.name == "REFUSAL" and not kept()
        await table.press("escape")
        assert table.page.ruleset == OURS


async def test_a_line_is_taken_in_after_a_phone_and_a_bad_one_stays_to_be_corrected():
    async with running() as table:
        await table.choose("House rules", "Saved and shared", "Rules from a friend")
        await table.paste("“Hytta: Blakka, Lives=22")
        await table.press("”", "enter")
        assert table.shows("1-9")
        await table.press("left", "backspace", "enter", "s", "enter")
    assert kept() == {"Hytta": CABIN}


async def test_a_long_line_comes_back_as_it_was_copied_off_the_screen():
    last = {name: switch.values[-1] for name, switch in SWITCHES.items()}
    sent = Draft(RuleSet.of_game().changed(last | {"middle": "piles"})).ruleset
    async with running(rules=sent) as table:
        await table.choose("House rules", "Saved and shared", "Send to a friend")
        lines = [line for line in table.text.split("\n") if "=" in line]
        await table.press("escape", "escape", "home", "right")
        await table.choose("Saved and shared", "Rules from a friend")
        await table.paste("\n".join(lines))
        await table.choose("No, forget")
        assert len(lines) > 1 and table.page.ruleset == sent


async def test_the_line_is_said_to_be_copied_only_if_it_was(monkeypatch):
    copied = []
    async with running(rules=CABIN) as table:
        monkeypatch.setattr(pyperclip, "copy", pyperclip.init_no_clipboard()[0])
        await table.choose("House rules", "Saved and shared", "Send to a friend", "Copy the line")
        assert table.shows("did not take the line")
        monkeypatch.setattr(pyperclip, "copy", copied.append)
        await table.choose("Copy the line")
        assert table.shows("Copied.") and copied == ["Hytta: blakka, lives=2"]


async def test_rules_change_between_games_with_the_same_players():
    async with running(game_after(*quick_round(HIGH, LOW)[:2], lives=1)) as table:
        await table.press("space", "k", "k", "space", "enter", "c")
        await table.choose(table.words("end.other_rules"), "House rules")
        await table.go_to("How many lives")
        await table.press("2", "p")
        assert [player.name for player in table.game.players] == ["Anne", "Bram"]
        assert table.game.ruleset.rules.lives == 2 and not table.game.results and not kept()


@pytest.mark.parametrize("language", languages())
async def test_every_row_and_every_remark_of_the_editor_fits(language):
    house_rules.save(OURS._replace(name="Hytta"))
    async with running(language=language) as table:
        preferences = table.navigator.preferences
        groups = {switch.group for switch in SWITCHES.values()}
        pages = [SavedRules(preferences, Draft(OURS), print, print), Send(preferences, OURS)]
        for base, place in product(("blakka", "eenendertigen"), range(4)):
            draft = Draft(RuleSet.of_game(base))
            draft.answer({n: each.values[place % len(each.values)] for n, each in SWITCHES.items()})
            draft.answer({"middle": GAMES[base].middle, "rounds": place // 3})
            pages += [Editor(preferences, draft.ruleset, print), MoreRules(preferences, draft)]
            pages += [Group(preferences, draft, group) for group in groups]
        for page in pages:
            page.came_to_front()
            screen = MenuScreen(page, table.app.session)
            screen.read_choices()
            # The driver fails on any text that the canvas had to cut.
            assert "…" not in "".join(screen.canvas.lines)
            assert all(len(wrap(choice.about, TEXT_WIDTH)) <= 3 for choice in screen.choices)
