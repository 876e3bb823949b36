"""What a board needs that stays the same through a game: the cards' faces, the rules and the players."""

from colonialab.engine.content import Card
from colonialab.engine.state import Data
from colonialab.engine.terms import Terms
from colonialab.engine.voice import Voice


def catalog(terms: Terms, wording: str) -> Data:
    content, voice = terms.ruleset.content, terms.voice(wording)
    return {
        "title": content.title,
        "seed": terms.seed,
        "rulesName": terms.rules_name(),
        "options": terms.options,
        "differences": _differences(terms),
        "staged": terms.start is not None or terms.script is not None,
        "players": [{"name": player.name, "bot": player.bot} for player in terms.players],
        "words": content.text["words"],
        "cards": {card.id: _card(card, terms, voice) for card in content.cards.values()},
        "rules": {
            rule_id: {"title": rule.title, "text": voice.say(rule.text), "source": rule.source, "see": rule.see}
            for rule_id, rule in content.rules.items()
        },
    }


def _card(card: Card, terms: Terms, voice: Voice) -> Data:
    name = voice.card(card.id)
    printed = card.name if name != card.name else None
    return {"name": name, "printed": printed, "note": card.note, "icon": card.icon, **terms.ruleset.face(card, voice)}


def _differences(terms: Terms) -> list[Data]:
    """Each option that is not as printed."""
    differences = []
    for name, option in terms.ruleset.content.options.items():
        values = option.printed, terms.options[name]
        if values[0] != values[1]:
            printed, now = (("On" if value else "Off") if option.is_switch else str(value) for value in values)
            differences.append({"label": option.label, "help": option.help, "printed": printed, "now": now})
    return differences
