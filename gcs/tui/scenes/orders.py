"""In an ordinary battle: the attacks and abilities of the hero's side, as a list."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from gcs.model.commands import Attack, Command, Use
from gcs.tui.duel.views import ATTACK, USE, Order, refusal
from gcs.tui.scenes.base import Host
from gcs.tui.scenes.menus import Item, Picker

if TYPE_CHECKING:
    from gcs.api.battle import Battle


def orders(host: Host, battle: Battle, send: Callable[[Command], None], only: int | None) -> Picker:
    """With `only`, it lists what that one unit can do."""

    def give(command: Command) -> None:
        host.close()
        send(command)

    items = [
        Item(
            str(place) if place < 10 else "",
            label,
            partial(give, command) if command else None,
            about,
        )
        for place, (label, command, about) in enumerate(_rows(battle, only), 1)
    ]
    return Picker(host, "Attack, or use an ability", "a", items, "do it", "No one here can.")


def _rows(battle: Battle, only: int | None) -> Iterator[tuple[str, Command | None, str]]:
    """What can be done comes first, and then why the rest cannot."""
    everyone = (battle.player, *battle.allies, *battle.enemies)
    names = {card.uid: card.name for card in battle.in_play}
    for unit in everyone:
        twins = [other for other in everyone if other.name == unit.name]
        names[unit.uid] = unit.name + f" #{twins.index(unit) + 1}" * (len(twins) > 1)
    legal, refused = battle.legal_actions(), []
    for unit in (*battle.allies, battle.player):
        for verb, kind, number in ((ATTACK, Attack, unit.attack), (USE, Use, unit.ability_cost)):
            if number is None or only not in (None, unit.uid):
                continue
            own = [c for c in legal if isinstance(c, Attack | Use) and c.unit == unit.uid]
            own = [command for command in own if isinstance(command, kind)]
            for command in own:
                target = names.get(command.target or 0)
                if verb == ATTACK:
                    yield f"{names[unit.uid]} attacks {target}", command, f"▲{number}"
                else:
                    aim = f" on {target}" if target else ""
                    about = " ".join(unit.text.split())
                    yield f"{names[unit.uid]} uses its ability{aim}", command, about
            if not own:
                refused.append(refusal(battle.view(), Order(verb, unit.uid)))
    yield from ((reason, None, "") for reason in dict.fromkeys(refused))
