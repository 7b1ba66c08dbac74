import pytest

from trettien.files.ruleset import RuleSet
from trettien.files.settings import Settings, SettingsFile
from trettien.files.storage import config_folder
from trettien.players import Player
from trettien.text.words import Words


def test_settings_are_remembered():
    changes = {
        "language": "nl",
        "look": "light",
        "motion": False,
        "tips_seen": ("pot",),
        "players": (
            Player('Zoë "a, b:c"', lives=5, hints=False, colour=0),
            Player("Robo", "expert"),
        ),
        "rules": RuleSet.of_game("scat").changed({"lives": 1}),
    }
    SettingsFile().change(**changes)
    assert SettingsFile().current == Settings(**changes)


@pytest.mark.parametrize(
    "content", ["look = [", 'look = "drak"', "format = 2\nnew = 1", "players = 3", "people = 3"]
)
def test_a_bad_file_is_reported_and_left_alone(content):
    path = SettingsFile().path
    path.parent.mkdir(parents=True)
    path.write_text(content)
    settings = SettingsFile()
    assert settings.problem
    settings.change(language="de")
    assert (settings.current.language, path.read_text()) == ("de", content)


def test_a_bad_number_of_lives_names_the_player():
    config_folder().mkdir(parents=True)
    text = 'players = ["Åse"]\n[[people]]\nname = åse\nLives = 12\n'
    (config_folder() / "settings.toml").write_text(text, "utf-8")
    assert "For Åse: " in Words().say(SettingsFile().problem)


def test_an_empty_file_is_a_fresh_start():
    config_folder().mkdir(parents=True)
    (config_folder() / "settings.toml").touch()
    SettingsFile().change(look="light")
    assert SettingsFile().current.look == "light"


def test_two_windows_lose_no_setting():
    one, other = SettingsFile(), SettingsFile()
    one.change(language="nb", tips_seen=("pot",))
    other.change(players=(Player("Anne"),), tips_seen=("knock",))
    one.change(look="light")
    assert SettingsFile().current == Settings(
        language="nb", look="light", players=(Player("Anne"),), tips_seen=("knock", "pot")
    )
    assert other.current.language == ""


def test_the_tips_can_be_shown_again():
    settings = SettingsFile()
    settings.change(tips_seen=("pot",))
    settings.change(tips_seen=())
    assert SettingsFile().current.tips_seen == ()


def test_a_file_that_goes_bad_meanwhile_is_left_alone_until_it_is_mended():
    settings = SettingsFile()
    settings.change(bell=False)
    settings.path.write_text("pace = [")
    settings.change(language="de")
    assert settings.unsaved and settings.path.read_text() == "pace = ["
    settings.path.write_text("pace = fast")
    settings.change(look="light")
    assert not settings.unsaved
    assert SettingsFile().current == Settings(language="de", look="light", pace="fast")


def test_a_setting_may_be_added_at_the_end_of_the_file():
    settings = SettingsFile()
    settings.change(look="light")
    settings.path.write_text(settings.path.read_text() + "Four colours = yes\nLarge print = yes\n")
    assert SettingsFile().current == Settings(look="light", four_colours=True)
