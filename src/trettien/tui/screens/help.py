"""The rules and the keys, under a picture of how a hand is counted."""

from textual.geometry import Region, Size

from trettien.engine.scoring import score_hand
from trettien.pages.help import Help
from trettien.text.rulebook import score_sum
from trettien.tui.drawing import cards
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.screens.text import ReadingScreen


class HelpScreen(ReadingScreen[Help]):
    def text_place(self, size: Size) -> Region:
        return super().text_place(size).shrink((_card_size(size).height + 1, 0, 0, 0))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        area, size = super().text_place(self.app.size), _card_size(self.app.size)
        hand = self.page.EXAMPLE
        score, step = score_hand(hand, self.page.ruleset.rules), size.width + 1
        for index, card in enumerate(hand):
            place = Region(area.x + index * step, area.y, *size)
            cards.face(canvas, place, card, idle=card not in score.cards)
        beside = area.shrink((size.height // 2 - 1, 0, 0, len(hand) * step + 2))._replace(height=1)
        canvas.paragraph(beside, score_sum(score, canvas.words), "accent", centred=False)
        caption = canvas.words("key_help.example", card=hand[-1])
        canvas.paragraph(beside.translate((0, 1))._replace(height=3), caption, centred=False)


def _card_size(size: Size) -> Size:
    return max(card for card in cards.SIZES[:4] if card.height <= max(5, size.height // 5))
