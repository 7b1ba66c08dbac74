"""Whose hand may be open. This is the one place that decides it."""

from trettien.host.stages import Table


class Keyboard:
    """Follows who has the keyboard. A hand is open only while its owner is known to have it."""

    def __init__(self, holder: int | None) -> None:
        self.holder = holder
        """The person who opened their hand last, unless it may have been passed on since."""
        self.asked_by: int | None = None
        """Who wants to look out of turn."""
        self.is_covered = False
        """Whether a lone person has covered their hand."""

    def owner(self, table: Table) -> int | None:
        """The only seat whose hand may be opened now."""
        people = table.people
        if len(people) == 1:
            return people[0]
        wanted = table.view.turn if self.asked_by is None else self.asked_by
        return wanted if wanted in people else None

    def open_seat(self, table: Table) -> int | None:
        """The seat whose hand is open."""
        return self.holder if self.holder == self.owner(table) and not self.is_covered else None

    def open(self, seat: int) -> None:
        """`seat` has answered a hand-over."""
        self.holder, self.is_covered = seat, False

    def cover(self, table: Table) -> None:
        """Close the hand. Only a lone person is taken to keep the keyboard."""
        if len(table.people) == 1:
            self.is_covered = True
        else:
            self.put_down()

    def put_down(self) -> None:
        """Anyone may have the keyboard now, so the next hand needs a hand-over."""
        self.holder, self.asked_by, self.is_covered = None, None, False

    def follow(self, table: Table) -> None:
        """After any change: once another hand is due, the last holder has passed it on."""
        if self.holder != self.owner(table):
            self.holder = None
