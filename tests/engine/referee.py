"""A round of 31 by the rule book, written apart from the engine and as plainly as it can be.

It is told the hands and the moves, and keeps its own account of everything else.
"""

from tests.engine.plain_scorer import plain_strength
from trettien.engine import Discard, Draw, Knock, Push, Stand, Swap, SwapAll, Take


class Referee:
    def __init__(self, rules, order):
        self.rules = rules
        self.order = order
        self.pot = rules.middle == "pot"
        self.choosing = self.pot and rules.dealer_choice
        self.seat = order[-1] if self.choosing else order[0]
        self.turns = dict.fromkeys(order, 0)
        self.done = set()
        self.knockers = []
        self.callers = []
        self.pushers = []
        self.last_turns = self.has_drawn = False
        self.taken = self.ending = None

    def objections(self, move, hand, middle):
        """Every true reason against `move`."""
        rules = self.rules
        has_knocked = self.seat in self.knockers
        kind = type(move)
        card = getattr(move, "card", getattr(move, "hand_card", None))
        knocks_or_pushes = kind in (Knock, Push)
        bound = not self.pot and not self.knockers and self.turns[self.seat] < 10
        reasons = {
            "no_piles": self.pot and kind in (Draw, Take, Discard),
            "no_pot": not self.pot and kind in (Swap, SwapAll, Push),
            "dealer_chooses": self.choosing and kind not in (Stand, SwapAll),
            "draw_first": kind is Discard and not self.has_drawn,
            "discard_first": self.has_drawn
            and not (kind is Discard or (kind is Knock and rules.knock_and_move)),
            "not_in_hand": card and card not in hand,
            "not_in_pot": kind is Swap and move.pot_card not in middle,
            "no_throw_back": kind is Discard and card == self.taken and not rules.throw_back,
            "no_swap_all": kind is SwapAll and rules.swap_all == "never" and not self.choosing,
            "no_pushing": kind is Push and not rules.push,
            "no_push_after_knock": kind is Push and self.last_turns and self.knockers,
            "already_pushed": kind is Push and rules.pushes == "one" and self.seat in self.pushers,
            "already_knocked": kind is Knock and self.last_turns and self.knockers,
            "last_turn": knocks_or_pushes and self.last_turns,
            "finish_your_turn": knocks_or_pushes and has_knocked,
            "first_lap": kind is Knock and not rules.first_lap_knock and not self.turns[self.seat],
            "too_low_to_knock": kind is Knock and bound and self.points(hand) < rules.knock_needs,
            "not_last_turn": kind is Stand
            and not (self.last_turns or has_knocked or self.choosing),
        }
        return {reason for reason, holds in reasons.items() if holds}

    def points(self, hand):
        return plain_strength(hand, self.rules)[0]

    def dealt(self, hands):
        if not self.choosing:
            self._end_at_once_by(hands.values(), thirty_one=True)

    def played(self, move, before, middle, hands, stock_size):
        """`before` is the mover's hand before the move, and `middle` is as it lay then."""
        rules = self.rules
        kind = type(move)
        if self.choosing:
            self.choosing = False
            self.seat = self.order[0]
            self.dealt(hands)
            return
        could_knock = not self.objections(Knock(), before, middle)
        if kind is Knock or (kind is SwapAll and rules.swap_all == "knocks" and could_knock):
            self.knockers.append(self.seat)
        if kind is Push:
            self.pushers.append(self.seat)
        if kind in (Draw, Take):
            self.has_drawn = True
            self.taken = middle[-1] if kind is Take else None
        elif not (kind is Knock and rules.knock_and_move and (self.pot or self.has_drawn)):
            self._end_turn(hands[self.seat], stock_size)

    def _end_at_once_by(self, hands, thirty_one):
        if self.rules.fire and any([card.rank for card in hand].count(14) >= 3 for hand in hands):
            self.ending = "fire"
        elif thirty_one and any(self.points(hand) >= 31 for hand in hands):
            self.ending = "thirty_one"

    def _end_turn(self, hand, stock_size):
        rules = self.rules
        seat = self.seat
        self.turns[seat] += 1
        self.has_drawn = False
        self.taken = None
        self._end_at_once_by([hand], thirty_one=rules.thirty_one_ends == "always")
        if self.ending:
            return
        calls = rules.thirty_one_ends == "last-turn" and self.points(hand) >= 31
        knocked = seat in self.knockers
        if calls:
            self.callers.append(seat)
        if calls or knocked or self.last_turns:
            self.done.add(seat)
        place = self.order.index(seat) + 1
        waiting = [
            each for each in self.order[place:] + self.order[:place] if each not in self.done
        ]
        if calls or len(waiting) == 1 or (knocked and rules.after_knock == "one-turn"):
            self.last_turns = True
        if not waiting or (knocked and rules.after_knock == "show"):
            self.ending = "knock"
        elif not self.pot and not stock_size and rules.empty_stock != "reshuffle":
            is_void = rules.empty_stock == "void" and not self.knockers
            self.ending = "void" if is_void else "empty_stock"
        else:
            self.seat = waiting[0]
        if self.ending and self.callers:
            self.ending = "thirty_one"

    def losses(self, hands):
        """The lives that each loser pays."""
        strengths = {seat: plain_strength(hand, self.rules) for seat, hand in hands.items()}
        if self.ending == "void":
            return {}
        if self.ending in ("knock", "empty_stock"):
            return {seat: loss for seat in hands if (loss := self._loss(seat, strengths))}
        below = {
            seat: each for seat, each in strengths.items() if each[0] < max(strengths.values())[0]
        }
        all_pay = self.ending == "fire" or self.rules.thirty_one_costs == "others"
        return {seat: 1 for seat in below if all_pay or below[seat] == min(below.values())}

    def winners(self, result):
        """Who has won a game for lives, given how the seats stand after this round."""
        if result.all_out == "share":
            return set(self.order)
        lives = {seat: each.lives for seat, each in enumerate(result.after) if each.is_in}
        someone_is_out = any(seat not in lives for seat in self.order)
        if len(lives) == 1 or (someone_is_out and self.rules.game_ends == "first-out"):
            return {seat for seat in lives if lives[seat] == max(lives.values())}
        return set()

    def _loss(self, seat, strengths):
        rules = self.rules
        knocker = self.knockers[0] if self.knockers else None
        lowest = [each for each in strengths if strengths[each] == min(strengths.values())]
        beaten = strengths[seat] < max(strengths.values())
        in_full = 2 if seat == knocker and rules.knocker_penalty and not rules.rounds else 1
        if rules.who_loses == "all-but-best":
            return 0 if not beaten else in_full if seat in lowest else 1
        loss = in_full if seat in lowest else 0
        if len(lowest) > 1 and knocker in lowest and seat in lowest:
            if seat == knocker:
                loss = {"one-life": 1, "safe": 0}.get(rules.knocker_tie, loss)
            elif rules.knocker_tie == "alone":
                loss = 0
        if rules.who_loses == "lowest-and-knocker" and seat == knocker and beaten:
            return max(loss, 1)
        return loss
