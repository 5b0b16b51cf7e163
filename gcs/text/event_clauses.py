"""An event as a clause: "you play a skill", "you break an enemy's armor"."""

from __future__ import annotations

import ast
from typing import Final

from gcs.content.definitions.traits import TriggerDef, title_of
from gcs.text.conditions import stop_in_words
from gcs.text.grammar import conjugate, id_in_words, join_words, possessive, with_article
from gcs.text.holder import Holder
from gcs.text.keywords import term_of
from gcs.text.noun_phrases import CARD, NounPhrase, one_of
from gcs.text.syntax import PILES, word_in
from gcs.text.writer import Writer

CARD_EVENTS: Final = {
    "card_played": ("play {}", "is played"),
    "card_drawn": ("draw {}", "is drawn"),
    "card_dealt": ("start with {} in your hand", "is in your opening hand"),
    "card_discarded": ("discard {}", "is discarded by an effect"),
    "card_exhausted": ("exhaust {}", "is exhausted"),
    "card_created": ("get {} that is created in battle", "is created"),
    "card_moved": ("put {} into {pile}", "is put into {pile}"),
    "card_upgraded": ("upgrade {}", "is upgraded"),
    "card_obtained": ("add {} to your deck", "is added to your deck"),
    "card_removed": ("remove {} from your deck", "is removed from your deck"),
    "left_play": ("take {} out of play", "leaves play"),
}
_OF_THE_SEAT: Final = {
    "shuffled": "reshuffle your discard pile",
    "item_used": "use an item",
    "item_obtained": "gain an item",
    "relic_obtained": "gain a relic",
    "stop_entered": "arrive at {stop}",
    "bought": "buy {option}",
    "rested": "{option} at a rest",
    "reward_taken": "choose {option} as a reward",
    "hp_spent": "pay HP",
    **{f"{id}_gained": f"gain {{{id}}}" for id in ("energy", "gold")},
    **{f"{id}_spent": f"spend {{{id}}}" for id in ("energy", "gold")},
}
SEAT_EVENTS: Final = (*CARD_EVENTS, *_OF_THE_SEAT)
_EVENT_VERBS: Final = {
    **_OF_THE_SEAT,
    "attacks": "attack",
    "attacked": "be attacked",
    "damaged": "lose HP",
    "healed": "heal",
    "armor_gained": "gain armor",
    "armor_broken": "lose all armor to a hit",
    "died": "die",
    "fled": "flee",
}
_DONE_BY: Final = {
    "attacked": "attack {}",
    "damaged": "make {} lose HP",
    "healed": "heal {}",
    "armor_gained": "give {} armor",
    "armor_broken": "break {whose} armor",
    "status_gained": "give {} {status}",
    "buffed": "buff {}",
    "debuffed": "debuff {}",
    "summoned": "summon {}",
    "moved": "move {}",
    "died": "kill {}",
}
_BY_THIS_CARD: Final = {
    "attacked": "hit",
    "damaged": "take HP",
    "healed": "heal",
    "armor_gained": "give armor",
    "armor_broken": "break armor",
}
_WORD_FIELDS: Final = {
    **dict.fromkeys(("attacked", "damaged", "armor_broken"), "element"),
    **dict.fromkeys(("bought", "rested", "reward_taken"), "option"),
    "card_moved": "pile",
    "stop_entered": "stop",
}
_OPTIONS: Final = {
    "bought": {"": "anything", "remove": "a card's removal"},
    "rested": {"": "take an option", "heal": "sleep", "upgrade": "upgrade a card"},
    "reward_taken": {"": "anything, or nothing,", "skip": "nothing", "energy": "energy"},
}


def subject_of(writer: Writer, of: str) -> str:
    """A trigger's `of` or `by` as the subject of a clause, such as "an ally"."""
    me = writer.perspective.me
    foe = "an enemy" if writer.perspective.is_yours else "a foe"
    return {"allies": "an ally", "team": f"{me} or an ally", "foes": foe, "any": "anyone"}.get(
        of, me
    )


def split_word(event: str, test: ast.expr | None) -> tuple[str, ast.expr | None]:
    """The pile, stop, option or element that the condition asks for, which the clause can name."""
    field = _WORD_FIELDS.get(event)
    return word_in(test, f"event.{field}") if field else ("", test)


def event_clause(
    writer: Writer,
    trigger: TriggerDef,
    who: str,
    about: NounPhrase | None,
    holder: Holder,
    word: str,
) -> str:
    """`about` is the card or the status, and `word` what `split_word` found."""
    event, would = writer.event, "would " * bool(trigger.before)
    is_element = _WORD_FIELDS.get(event) == "element"
    element = f" {'with' if event == 'attacked' else 'to'} {id_in_words(word)} damage"
    element *= bool(word and is_element)
    status = one_of(about) if about else writer.keyword(holder.name)
    actor = subject_of(writer, trigger.by)
    if trigger.by != "any" and event in _DONE_BY and trigger.of != "this":
        whom = {"you": "yourself", "it": "itself"}.get(who, who) if who == actor else who
        verb = _DONE_BY[event].format(whom, whose=possessive(who), status=status)
        verb = verb + element.replace(" to ", " with ")
        verb += f" with {status}" * (event.endswith("buffed") and status != "a status")
        return f"{actor} {conjugate(would + verb, actor == 'you')}"
    clause = _clause(writer, trigger, who, about, holder, _words(writer, word), status) + element
    return clause + f" because of {actor}" * (trigger.by != "any")


def _words(writer: Writer, word: str) -> dict[str, str]:
    zone, event = writer.content.zones.get(word), writer.event
    piles = {
        "": "any pile",
        **PILES,
        **{id.removesuffix("_pile"): one for id, one in PILES.items()},
    }
    is_thing = word in ("card", "relic", "item", "discount")
    option = with_article(word) if is_thing else f"choose {title_of(word)}"
    option = option if event == "rested" else option.removeprefix("choose ")
    return {
        "pile": f"your {writer.keyword(zone.name)}" if zone else piles.get(word, word),
        "stop": with_article(stop_in_words(writer, word or "stop")),
        "option": _OPTIONS.get(event, {}).get(word, option),
        "energy": writer.perspective.energy,
        "gold": "gold",
    }


def _clause(
    writer: Writer,
    trigger: TriggerDef,
    who: str,
    about: NounPhrase | None,
    holder: Holder,
    words: dict[str, str],
    status: str,
) -> str:
    event, would = writer.event, "would " * bool(trigger.before)
    if event.startswith("signal."):
        name = writer.keyword(title_of(event.removeprefix("signal.")))
        return f"{name} is signalled" + f" for {who}" * (trigger.of != "any")
    if event == "obtained":
        return "you gain this"
    if event == "removed":
        is_card = holder.is_card and not holder.is_item
        return "this is removed from your deck" if is_card else "you lose this"
    if trigger.of == "this" and holder.is_card:
        if event in CARD_EVENTS:
            done = CARD_EVENTS[event][1].format(**words)
            return f"this {done.replace('is ', 'would be ', 1) if would else done}"
        verb = _BY_THIS_CARD.get(event) or _own_verb(writer) or f"cause {id_in_words(event)}"
        return "this is used" if event == "item_used" else f"this {conjugate(would + verb, False)}"
    if event == "left_play":
        if trigger.of == "self" and not writer.perspective.is_player:
            return f"{who} leaves play"
        side = {"any": "", "foes": "enemy"}.get(trigger.of, "friendly")
        return f"{one_of((about or CARD).with_modifiers(side))} leaves play"
    if event in SEAT_EVENTS and trigger.of == "any" and writer.perspective.on_board:
        who = "either player"
    elif event in SEAT_EVENTS and (
        trigger.of != "allies" or writer.perspective.speaker == "minion"
    ):
        who = "your opponent" if trigger.of == "foes" and writer.perspective.is_yours else "you"
    if event == "card_created" and who == "you":
        return f"{one_of(about or CARD)} is created in battle"
    if event in CARD_EVENTS:
        verb = CARD_EVENTS[event][0].format(one_of(about or CARD), **words)
    elif event in ("status_gained", "status_lost"):
        verb = f"{'gain' if event == 'status_gained' else 'lose'} {status}"
    elif event in ("buffed", "debuffed"):
        verb = join_words(f"be {event}", f"through {status}" * (status != "a status"))
    elif event == "summoned" and writer.perspective.on_board:
        verb = "enter play"
    else:
        known = _EVENT_VERBS.get(event, "").format(**words)
        verb = known or _own_verb(writer) or f"be {id_in_words(event)}"
    return f"{who} {conjugate(would + verb, who == 'you')}"


def _own_verb(writer: Writer) -> str:
    """For the event of an author's keyword or resource."""
    if keyword := writer.content.keywords.get(writer.event):
        return f"use {writer.keyword(term_of(keyword))}"
    id, _, done = writer.event.rpartition("_")
    if id in ("energy", "gold", *writer.content.resources):
        return f"{'gain' if done == 'gained' else 'spend'} {writer.resource(id)}"
    return ""
