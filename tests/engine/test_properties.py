"""What holds in every game, under any mix of switches."""

from random import Random

from hypothesis import given, settings
from hypothesis.strategies import integers

from tests.engine.referee import Referee
from tests.support import NAMES, random_rules, random_steps
from trettien.bots import choose_move
from trettien.engine import IllegalMove, RoundEnded, apply, legal_moves, view_for
from trettien.engine.cards import DECKS
from trettien.engine.moves import Discard, Draw, Knock, Push, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.files.record import Record
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player


def on_random_games(count):
    seeded = settings(max_examples=count, derandomize=True, deadline=None, database=None)
    return lambda test: seeded(given(seed=integers(0, 2**32))(test))


@on_random_games(100)
def test_no_card_is_lost_or_doubled(seed):
    for _, _, state, _ in random_steps(seed):
        if state.hands:
            cards = [card for pile in (*state.hands, state.stock, state.middle) for card in pile]
            assert tuple(sorted(cards)) == DECKS[state.rules.deck]


@on_random_games(50)
def test_rounds_go_as_a_referee_says(seed):
    follow_with_a_referee(seed)


def follow_with_a_referee(seed):
    for state, move, after, events in random_steps(seed):
        result = events[-1].result if events and isinstance(events[-1], RoundEnded) else None
        hands = {seat: hand for seat, hand in enumerate((result or after).hands) if hand}
        if state.phase is Phase.DEAL and events:
            left = state.chairs.index(state.dealer) + 1
            clockwise = state.chairs[left:] + state.chairs[:left]
            referee = Referee(state.rules, [seat for seat in clockwise if seat in hands])
            referee.dealt(hands)
        elif state.turn is not None:
            assert state.turn == referee.seat
            check_refusals(state, referee)
            referee.played(move, state.hands[state.turn], state.middle, hands, len(state.stock))
        else:
            continue
        assert (result and result.ending) == referee.ending
        if result:
            assert result.losses == referee.losses(hands)
            assert state.rules.for_points or set(after.winners) == referee.winners(result)


def check_refusals(state, referee):
    """Exactly the listed moves are accepted, and each of the others gets a true reason."""
    hand = state.hands[state.turn]
    legal = legal_moves(state)
    mine = hand[0]
    theirs = state.middle[-1] if state.middle else state.stock[0]
    tried = {Draw(), Take(), SwapAll(), Push(), Knock(), Stand(), *legal, *map(Discard, hand)}
    tried |= {Discard(theirs), Swap(mine, theirs), Swap(theirs, theirs), Swap(mine, mine)}
    for move in tried:
        objections = referee.objections(move, hand, state.middle)
        assert (move in legal) == (not objections), move
        assert refusal(state, move) in (objections or {None}), move


def refusal(state, move):
    try:
        apply(state, move)
    except IllegalMove as error:
        return error.reason
    return None


@on_random_games(40)
def test_every_game_among_computers_ends(seed):
    play_among_computers(seed)


def play_among_computers(seed):
    rng = Random(seed)
    levels = rng.choices(["easy", "normal"], k=rng.choice([2, 3, 5]))
    players = [Player(name, level) for name, level in zip(NAMES, levels, strict=False)]
    game = Game.start(RuleSet("trettien", random_rules(rng)), players, seed)
    while game.phase is not Phase.OVER:
        assert game.moves_made < 10_000
        if game.turn is None:
            game.shuffle()
        else:
            game.play(choose_move(levels[game.turn], game.view(game.turn), game.seen, rng))


@on_random_games(80)
def test_a_record_replays_to_the_same_state(seed):
    steps = list(random_steps(seed))
    first = steps[0][0]
    seats = len(steps[0][0].standings)
    lives = [standing.lives or None for standing in first.standings]
    players = tuple(Player(NAMES[seat], lives=lives[seat]) for seat in range(seats))
    moves = [str(step[1]) for step in steps]
    late = tuple(seat for seat in range(seats) if first.standings[seat].is_away)
    for length in (len(steps), (len(steps) + 1) // 2):
        ruleset = RuleSet("trettien", first.rules)
        game = Game(Record(ruleset, players, first.dealer, moves[:length], late=late))
        assert game._state == steps[length - 1][2]


@on_random_games(60)
def test_a_view_does_not_depend_on_hidden_cards(seed):
    rng = Random(seed)
    for _, _, state, _ in random_steps(seed):
        if state.hands:
            seat = rng.choice([None, *range(len(state.hands))])
            assert view_for(permuted(state, seat, rng), seat) == view_for(state, seat)


def permuted(state, seat, rng):
    pot_is_hidden = state.phase is Phase.DEALER_CHOICE
    hidden = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    hidden += state.stock + (state.middle if pot_is_hidden else ())
    becomes = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def changed(cards):
        return tuple(becomes.get(card, card) for card in cards)

    hands = tuple(map(changed, state.hands))
    return state._replace(hands=hands, stock=changed(state.stock), middle=changed(state.middle))
