"""How computer athletes choose."""

from dicefield.contest.contest import Contest
from dicefield.games.game import ChoiceValue
from dicefield.games.rules import Rules


def check_computer(rules: Rules, athletes: int, computer: ChoiceValue, field: str) -> ChoiceValue:
    """The stored spelling of a computer athlete's strategy, or a refusal that blames `field`."""
    return rules.choice(computer, field).value


def needs_thought(contest: Contest) -> bool:
    """Whether `choose` may take long enough to hold up other requests."""
    return False


def choose(contest: Contest) -> ChoiceValue:
    """The choice of the computer athlete who is due to throw."""
    computer = contest.setup.entrant(contest.position.thrower).computer
    assert computer is not None
    return computer
