"""From the keys of an open hand to a move."""

from collections.abc import Iterator
from itertools import chain

from trettien.engine.moves import Discard, Draw, Knock, Move, Push, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import score_hand
from trettien.engine.view import View, counts_as_knock, hand_after
from trettien.host.stages import Turn
from trettien.pages import keys
from trettien.pages.keys import Key, card_key, hand_key, pot_key
from trettien.pages.page import Offer
from trettien.text.words import Words

_LETTERS: dict[Move, Key] = {
    Draw(): keys.DRAW,
    Take(): keys.TAKE,
    SwapAll(): keys.SWAP_ALL,
    Push(): keys.PUSH,
    Knock(): keys.KNOCK,
    Stand(): keys.STAND,
}
_POT_KEYS = [pot_key(index) for index in range(POT_SIZE)]
_DIGITS = [*map(hand_key, range(POT_SIZE)), *_POT_KEYS]
"""Those that any card can have: a pot game's hand is as large as its pot."""


def keys_for(move: Move, view: View) -> tuple[Key, ...]:
    """The keys of a legal move: two for a swap, else one."""
    match move:
        case Discard(card):
            return (card_key(hand_key(view.hand.index(card))),)
        case Swap(mine, theirs):
            digits = hand_key(view.hand.index(mine)), pot_key(view.middle.index(theirs))
            return tuple(map(card_key, digits))
    return (_LETTERS[move],)


def swap_of(digits: str, view: View) -> Swap | None:
    """The legal swap whose two keys are `digits`, in either order."""
    swaps = (move for move in view.legal if isinstance(move, Swap))
    named = {tuple(key.name for key in keys_for(swap, view)): swap for swap in swaps}
    return named.get(tuple(sorted(digits)))


def attempted_move(key: str, view: View, words: Words) -> Move | None:
    """What a key that is not on offer was meant to do, so that the rules can say why not."""
    for move, its_key in _LETTERS.items():
        if key in (its_key.name, *keys.in_language(its_key, words, view.rules).also):
            return move
    if key not in _DIGITS:
        return None
    any_card = view.hand[0]
    if view.rules.has_pot:
        return Swap(any_card, any_card)  # No swap is allowed now, so any will get the reason.
    if int(key) <= len(view.hand):
        return Discard(view.hand[int(key) - 1])
    if view.phase is Phase.DISCARD:
        return None  # The hand has no card with that digit.
    return Discard(any_card)  # The rules will say to draw first.


class MoveInput:
    """One decision of one person, who may have pressed half of a move."""

    def __init__(self, turn: Turn, chosen: str | None = None) -> None:
        self._turn = turn
        self._view = turn.view
        self._keys = {move: keys_for(move, turn.view) for move in turn.view.legal}
        self.chosen = chosen
        """The digit of half a swap, or the letter of a knock that waits to be confirmed."""

    def keys(self, words: Words) -> list[Key]:
        """The keys on offer."""
        offered = dict.fromkeys(chain.from_iterable(self._keys.values()))
        return [keys.in_language(key, words, self._view.rules) for key in offered]

    def press(self, key: str) -> Move | None:
        """The move that a key on offer completes. If there is none, the key is chosen instead.

        A knock that cannot be taken back takes two presses. A card's second press lets it go.
        """
        move = next((move for move, lacking in self._still_to_press() if lacking == {key}), None)
        needs_confirming = move in self._turn.final_knocks and self.chosen != key
        if move and not needs_confirming:
            return move
        self.chosen = None if key == self.chosen else key
        return None

    def offer(self, words: Words, *, with_outcomes: bool) -> Offer:
        hint = self._turn.hint
        offered = self.keys(words)
        return Offer(
            labels={key.name: key.label and words(key.label) for key in offered},
            letters={key.name: key.letter for key in offered if key.letter},
            outcomes=self._outcomes() | self._hinted_swap() if with_outcomes else {},
            chosen=self.chosen,
            hinted=[key.name for key in self._keys[hint.move]] if hint else (),
        )

    def prompt(self) -> str:
        """The catalogue key of what to do now."""
        view = self._view
        if self.chosen == keys.KNOCK.name:
            return "prompt.confirm_knock"
        if self.chosen == keys.SWAP_ALL.name:
            return "prompt.confirm_swap_all"
        if self.chosen:
            return "prompt.pick_hand" if self.chosen in _POT_KEYS else "prompt.pick_pot"
        if view.phase is Phase.DEALER_CHOICE:
            return "prompt.dealer_choice"
        if view.phase is Phase.DISCARD:
            return "prompt.discard"
        if view.last_turn:
            return "prompt.last_turn"
        if Stand() in view.legal:
            return "prompt.after_own_knock"
        if SwapAll() in view.legal and counts_as_knock(view, SwapAll()):
            return "prompt.pot_all_knocks"
        return "prompt.pot" if view.rules.has_pot else "prompt.piles"

    def _still_to_press(self) -> Iterator[tuple[Move, set[str]]]:
        """Each legal move that goes with the chosen card, and the keys that it lacks."""
        card = self.chosen if self.chosen and self.chosen.isdecimal() else None
        for move, its_keys in self._keys.items():
            names = {key.name for key in its_keys}
            if card is None or card in names or len(names) == 1:
                yield move, names - {card}

    def _outcomes(self) -> dict[str, int]:
        best: dict[str, int] = {}
        for move, names in self._still_to_press():
            hand = hand_after(self._view, move)
            if hand and hand != self._view.hand:
                halves = score_hand(hand, self._view.rules).halves
                # Until a card is chosen, arrows under the pot say as much as six would.
                shown = names & {*_POT_KEYS} if len(names) > 1 else names
                best |= {name: max(halves, best.get(name, 0)) for name in shown}
        return best

    def _hinted_swap(self) -> dict[str, int]:
        """Both keys of a hinted swap show that swap's score, until another card is chosen."""
        hint = self._turn.hint
        if self.chosen or not (hint and isinstance(hint.move, Swap)):
            return {}
        names = [key.name for key in self._keys[hint.move]]
        halves = score_hand(hand_after(self._view, hint.move) or (), self._view.rules).halves
        return dict.fromkeys(names, halves)
