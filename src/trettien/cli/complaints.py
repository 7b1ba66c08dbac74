"""argparse's English complaints, as problems that any language can put into words."""

import re
from collections.abc import Iterable, Sequence

from trettien.engine.presets import GAMES
from trettien.files.saves import games_folder
from trettien.files.spelling import suggestion
from trettien.problem import Problem, phrase, quoted
from trettien.text.words import Words

_KINDS = {
    r"unrecognized arguments: (.*)": "unknown_argument",
    r"the following arguments are required: (.*)": "missing_argument",
    r"argument (\S+): expected \d+ .*": "missing_values",
    r"argument (\S+): expected .*": "missing_value",
    r"argument (\S+): ignored explicit .*": "takes_no_value",
    r"argument (\S+): invalid int value: (.*)": "not_a_number",
    r"argument \S+: invalid choice: '?([^' ]*).*": "unknown_command",
}


def problem_for(
    complaint: str, argv: Sequence[str], commands: Iterable[str], words: Words
) -> Problem:
    """What argparse's `complaint` about `argv` means."""
    for pattern, kind in _KINDS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            word, *value = map(quoted, found.groups())
            if kind == "unknown_command":
                return _not_a_command(word, argv, commands)
            if kind == "missing_argument" and word == words("placeholder.file"):
                return Problem("missing_file", folder=games_folder())
            if kind == "missing_argument" and word == words("placeholder.card"):
                return Problem("missing_cards")
            return Problem(kind, word=word, value="".join(value))
    return Problem("unknown_argument", word=complaint)


def _not_a_command(word: str, argv: Sequence[str], commands: Iterable[str]) -> Problem:
    if "--players" in argv:
        return Problem("stray_name", word=word)
    if word.lower() in GAMES:
        meant = phrase("problem.suggestion", nearest=f"--rules {word}")
        return Problem("unknown_command", word=word, suggestion=meant)
    return Problem("unknown_command", word=word, suggestion=suggestion(word, commands))
