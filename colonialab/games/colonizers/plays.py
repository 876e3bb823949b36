"""Playing an Event or a Growth card: its target, the answers of Backup Plans, and then its effect."""

from colonialab.engine.state import Ask, Flow
from colonialab.games.colonizers.components import BACKUP_PLANS, CARDS, TARGET, TYPE, figure
from colonialab.games.colonizers.effects import EFFECTS
from colonialab.games.colonizers.player import Player
from colonialab.games.colonizers.state import Galaxy
from colonialab.games.colonizers.targets import targets
from colonialab.games.colonizers.ventures import Colony, Venture


def play_card(state: Galaxy, player: Player, card: str) -> Flow[None]:
    aim = "growth" if TYPE[card] == "growth" else TARGET.get(card, "nothing")
    moves = {f"target:{it.id}" if it else f"against:{who.seat}": (who, it) for who, it in targets(state, player, card)}
    # Even a lone mission or colony is asked for: it may be the player's own.
    owner, venture = yield Ask(
        player.seat, "target", moves, {"card": card, "aim": f"aim-{aim}"}, pause=aim in ("mission", "colony")
    )
    player.take_from_hand(card)
    state.plays += 1
    if aim == "growth":
        grow(state, player, card, venture)
    else:
        yield from play_event(state, player, card, owner, venture)


def grow(state: Galaxy, player: Player, card: str, colony: Colony) -> None:
    state.grew = True
    player.colonies = tuple([each._replace(growth=card) if each == colony else each for each in player.colonies])
    state.note(player.seat, "growth.added", {"card": card, "target": colony.id})
    if card == "alien-ruins" and not state.ruins_found:
        state.ruins_found = True
        player.points["growth"] += figure(card, "points")
        state.note(player.seat, "alien-ruins.found", {"card": card, **CARDS[card].traits})
        state.draw(player, figure(card, "draws"))


def play_event(state: Galaxy, player: Player, card: str, owner: Player, venture: Venture | None) -> Flow[None]:
    state.played = (card,)
    if venture:
        state.target = venture.id
        state.note(player.seat, "event.on", {"card": card, "target": venture.id, "owner": owner.seat})
    elif owner is not player:
        state.target = owner.seat
        state.note(player.seat, "event.against", {"card": card, "owner": owner.seat})
    else:
        state.note(player.seat, "event.played", {"card": card})
    last: Player | None = player
    while last:
        last = yield from back_up(state, last)
    # Each Backup Plans undoes the card under it.
    if len(state.played) % 2 and (questions := EFFECTS[card](state, player, owner, venture)):
        yield from questions
    state.deck.discards += state.played
    state.played, state.target = (), None


def back_up(state: Galaxy, player: Player) -> Flow[Player | None]:
    """Who answers the card that this player has just played? All are asked, so that asking gives nothing away."""
    if state.deck.discards.count(BACKUP_PLANS) + state.played.count(BACKUP_PLANS) == CARDS[BACKUP_PLANS].copies:
        return None
    card = state.played[-1]
    for rival in state.rivals(player):
        able = BACKUP_PLANS in rival.hand
        moves = {"negate": True, "allow": False} if able else {"allow": False}
        data = {"player": player.seat, "card": card, "advice": "can-negate" if able else "cannot-negate"}
        if (yield Ask(rival.seat, "backup", moves, data, private=bool(rival.hand))):
            rival.take_from_hand(BACKUP_PLANS)
            state.played += (BACKUP_PLANS,)
            state.note(rival.seat, "backup-plans.negated", {"card": BACKUP_PLANS, "negated": card})
            return rival
    return None
