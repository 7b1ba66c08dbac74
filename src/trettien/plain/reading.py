"""The pages that are read: the rules, other text, the score sheet, the replay and the coach."""

from collections.abc import Iterator

from rich.console import Console

from trettien.files.ruleset import RuleSet
from trettien.pages import keys
from trettien.pages.history.coach import CoachPage, TryAgain
from trettien.pages.page import Note, Page, Reply, Tone
from trettien.pages.table.menu import ScoreSheet
from trettien.pages.text_page import Help, TextPage
from trettien.plain import coaching, stages
from trettien.plain.keys import Ask, listed, question_typed
from trettien.plain.pages import Teller
from trettien.plain.wordings import move_typed
from trettien.text.narrator import Narrator
from trettien.text.rulebook import explain, in_brief
from trettien.text.words import Words

# A screen reader pauses at the end of a line, so no sentence is broken.
_UNWRAPPED = 2000


class ReadingTeller(Teller[Page]):
    def tell(self, *, afresh: bool) -> Iterator[str]:
        page = self.page
        coaching.do_the_work(page, self.navigator, self.terminal.say)
        if page is not self.navigator.top:
            return
        if afresh:
            yield page.title()
        if page.note.tone is not Tone.REFUSAL or afresh:
            yield from self._text()
        note = self.take_note()
        yield note.text
        is_refused = note.tone is Tone.REFUSAL
        if isinstance(page, TryAgain) and (is_refused or (self.wants_choices and page.verdict)):
            yield from stages.moves(page.offer(), page.turn.view, page.words)
        yield from self.new_keys(self.listed_bindings(), in_full=afresh or self.wants_choices)

    def understand(self, line: str) -> Reply:
        page = self.page
        if isinstance(page, TryAgain):
            move = move_typed(line, page.turn.view, page.words)
            if isinstance(move, str):
                line = move
            elif move:
                return page.attempt(move[0])
            elif question_typed(line, page.words) is Ask.HAND or not line.strip():
                hand = stages.hand(page.turn.view, page.words, with_sum=False)
                return Note(" ".join(hand), Tone.HINT)
        return super().understand(line)

    def _text(self) -> Iterator[str]:
        match page := self.page:
            case CoachPage():
                yield from coaching.describe(page)
            case ScoreSheet(table=table):
                narrator = Narrator(page.words, table.ruleset, table.players)
                for result in table.results:
                    after = narrator.standings(result.after, range(len(table.players)))
                    yield f"{narrator.round_title(result.number)}. {after}"
            case Help():
                yield from _rules_and_keys(page.ruleset, page.words)
            case TextPage():
                console = Console(width=_UNWRAPPED, color_system=None, legacy_windows=False)
                for part in page.parts("default"):
                    for segments in console.render_lines(part, pad=False):
                        yield "".join(segment.text for segment in segments).rstrip()


def _rules_and_keys(ruleset: RuleSet, words: Words) -> Iterator[str]:
    """The help page, with what is typed here in place of the table's keys."""
    yield from in_brief(ruleset, words)
    yield words("plain.what_to_type")
    for key in keys.keys_explained(ruleset.rules):
        shown = keys.in_language(key, words, ruleset.rules).shown
        if shown[0].isdecimal():  # The cards' keys, which their sentence names.
            yield words(key.help)
        elif key != keys.RULES:
            yield from listed([(shown, words(key.help))], words)
    yield from stages.questions(words)
    for title, sentences in explain(ruleset, words):
        yield title
        yield from sentences
