"""The keys that a player would press to give a command."""

import gcs


def keys_for(run, command):
    if isinstance(command, gcs.EndTurn):
        return ["e", "y"]
    if isinstance(command, gcs.TakeReward):
        if command.kind == "skip":
            return ["x", "y"]
        place = [offer.kind for offer in run.rewards].index(command.kind)
        pick = _nth(command.option) if run.rewards[place].options else []
        return [str(place + 1), "enter", *pick]
    if isinstance(command, gcs.UseItem) and run.stage != "battle":
        return ["f", *_nth([item.uid for item in run.items].index(command.item))]
    if run.stage == "battle":
        return ["escape", *_in_battle(run.battle, command), "enter"]
    return _on_the_road(run.stage, run.menu, command.options)


def _nth(place):
    """In a gallery of cards."""
    return [*["right"] * place, "enter"]


def _in_battle(battle, command):
    if isinstance(command, gcs.Choose):
        uids = [option.uid for option in battle.choice.options]
        keys, at = [], -1
        for place in sorted(map(uids.index, command.options)):
            keys, at = [*keys, *["down"] * (place - at), "space"], place
        return keys
    is_item = isinstance(command, gcs.UseItem)
    held, uid = (battle.items, command.item) if is_item else (battle.hand, command.card)
    place = [card.uid for card in held].index(uid)
    targets = [unit.uid for unit in battle.targets(held[place])]
    pick = [str((place + 1) % 10)] if place < 10 else ["down"] * (place + 1)
    pick = ["f"] * (place + 1) if is_item else pick
    return pick + ["right"] * (targets.index(command.target) if command.target in targets else 0)


def _on_the_road(stage, menu, uids):
    places = sorted([item.uid for item in menu.items].index(uid) for uid in uids)
    if (menu.least, menu.most) != (1, 1):
        return [*(str(place + 1) for place in places), "enter"]
    item = menu.items[places[0]]
    if item.kind == "pick" and item.card:
        return _nth(places[0])
    kin = [other for other in menu.items if other.kind == item.kind]
    alike = [other.uid for other in kin if item.kind == "option" or not other.unavailable].index(
        item.uid
    )
    if item.kind == "leave" and stage != "event":
        return ["x", "y"]
    if item.kind == "upgrade":
        return ["2", "enter", *_nth(alike)]
    if item.kind == "option" and stage == "rest":
        return [*["left"] * (len(kin) - alike), "enter"]
    if item.kind == "remove":
        return ["left", "enter", *_nth(alike)]
    return [*["right"] * (places[0] + 1), "enter"]
