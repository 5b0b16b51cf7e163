"""Follows a game by its events alone, from the observation before a command to the one after.

`ROWS` has a row for each class of event. `FOLDED` and `DERIVED` have each observed field.
"""

from types import SimpleNamespace as Facts
from unittest.mock import ANY

import gcs
from gcs import events
from gcs.observation import values
from gcs.observation.visibility import is_secret

PILES = {
    "hand": "hand",
    "draw": "draw_pile",
    "discard": "discard_pile",
    "exhaust": "exhaust_pile",
    "in_play": "in_play",
    "graveyard": "graveyard",
}
FOLDED = {
    values.Observation: "stage battle run",
    values.ObservedBattle: "phase turn seat_to_act seats units enemies choice",
    values.ObservedSeat: f"energy gold hand_size draw_size trap_count {' '.join(PILES.values())} "
    "resources zones items minions",
    values.ObservedUnit: "uid id side hp max_hp armor alive statuses relics enchantments attack "
    "actions lane",
    values.ObservedCard: "uid id cost tags stats charges keywords",
    values.ObservedRun: "act floor hp max_hp gold deck relics items resources",
}
DERIVED = {
    values.Observation: "seat is_over actions",
    values.ObservedBattle: "name description rules tags ruleset energy_name is_started is_over "
    "winner own forecast lanes id meta",
    values.ObservedSeat: "side hero energy_per_turn item_slots extra_turns",
    values.ObservedUnit: "name number intent intent_effects ability_cost text description art "
    "meta picture tags",
    values.ObservedCard: (
        "name spans printed_cost type rarity target description targets refusal prices values "
        "meta picture"
    ),
    values.ObservedRun: "id name hero floors rewards menu map path news stats level meta",
}
"""Fixed by the content, worked out from the rest, a count of past events, or an offer."""


class Shown(dict):
    """Amounts of the resources that a screen shows. One may come into sight, or leave it."""

    def __eq__(self, other):
        return all(other.get(id, amount) == amount for id, amount in self.items())


def _keywords(values):
    return {name.split()[1]: n for name, n in values if name.startswith("keyword ") and n > 0}


def _card(card):
    """Of an observed card, or of an event's `CardState`."""
    keywords = dict(card.keywords) if hasattr(card, "keywords") else _keywords(card.values)
    return Facts(
        **{name: getattr(card, name) for name in ("id", "cost", "tags", "stats", "charges")},
        keywords=keywords,
    )


def _relics(badges):
    return [badge.id for badge in badges if badge.kind == "relic"]


def _printed(content, id):
    spec = content.cards[id]
    unit = content.units.get(spec.minion)
    return Facts(
        id=id,
        cost=None if spec.is_x else max(spec.cost, 0),
        tags=tuple(sorted(spec.tags)),
        stats=unit and (unit.attack or 0, unit.hp[1]),
        charges=spec.charges,
        keywords=_keywords(spec.values.items()),
    )


def _unit(unit):
    return Facts(
        id=unit.id,
        side=unit.side,
        hp=unit.hp,
        max_hp=unit.max_hp,
        armor=unit.armor,
        alive=unit.alive,
        statuses={badge.id: badge.stacks for badge in unit.statuses},
        relics=_relics(unit.relics),
        lane=unit.lane,
        enchantments=[card.uid for card in unit.enchantments],
        attack=unit.attack or 0,
        actions=unit.actions,
    )


def _new_unit(content, state):
    return Facts(
        id=state.unit.id,
        side=state.side,
        hp=state.hp,
        max_hp=state.max_hp,
        armor=0,
        alive=state.hp > 0,
        statuses={id: n for id, n in state.statuses if f"status {id}" not in content.hidden},
        lane=state.lane,
        relics=list(state.relics),
        enchantments=[],
        attack=max(state.attack or 0, 0),
        actions=int(state.ready),
    )


def _seat(content, energy, gold, hand_size=0, draw_size=0, trap_count=0, **piles):
    sizes = {"hand": hand_size, "draw": draw_size, "traps": trap_count}
    piles = {zone: piles.get(zone, {}) for zone in (*PILES, *content.zones)}
    return Facts(energy=energy, gold=gold, sizes=sizes, piles=piles, items=[], resources=Shown())


class Fold:
    def __init__(self, content, seen):
        battle, run = seen.battle, seen.run
        self.content, self.viewer = content, seen.seat
        self.stage, self.phase, self.turn = seen.stage, battle.phase, battle.turn
        self.choosing = battle.seat_to_act if battle.choice else None
        self.acting = battle.seat_to_act
        self.units = {unit.uid: _unit(unit) for unit in battle.units}
        self.seats = [
            _seat(
                *(content, one.energy, one.gold, one.hand_size, one.draw_size, one.trap_count),
                **{z: {c.uid: _card(c) for c in getattr(one, name)} for z, name in PILES.items()},
                **{zone.id: {c.uid: _card(c) for c in zone.cards} for zone in one.zones},
            )
            for one in battle.seats
        ]
        for seat, one in zip(self.seats, battle.seats, strict=True):
            seat.items = [(item.uid, item.id) for item in one.items]
            seat.resources = Shown({held.id: held.amount for held in one.resources})
        in_rows = (*(unit for one in battle.seats for unit in one.minions), *battle.enemies)
        self.order = [*dict.fromkeys(unit.uid for unit in in_rows if unit.number)]
        """The units but the heroes. Each side's are in the order of their places."""
        self.gone = {one.uid for one in battle.units if not one.alive}
        self.order += [one.uid for one in battle.units if one.number and not one.alive]
        self.hero = battle.seats[0].hero.uid
        self.run = Facts(act=run.act, floor=run.floor, deck=[*map(_card, run.deck)])
        self.between_battles = False
        """The latest battle is then left as it ended, and events are about `kept`."""
        self.kept = Facts(hp=run.hp, max_hp=run.max_hp, gold=run.gold)
        self.kept.relics = _relics(run.relics)
        self.kept.items = [(one.uid, one.id) for one in run.items]
        self.kept.resources = Shown({one.id: one.amount for one in run.resources})
        if self.stage == "battle":
            assert self._carried() == self._carried(self.units[self.hero], self.seats[0])

    def _carried(self, hero=None, seat=None):
        hero, seat = hero or self.kept, seat or self.kept
        return hero.hp, hero.max_hp, seat.gold, list(hero.relics), [id for _, id in seat.items]

    def take(self, happened):
        self.between_battles = self.stage != "battle"
        for event in happened:
            if isinstance(event, events.RunEvent):
                self.between_battles = True
            if not self.between_battles or isinstance(event, OUTLASTING):
                ROWS[type(event)](self, event)
            if not self.between_battles:
                kept = self.kept
                carried = self._carried(self.units[self.hero], self.seats[0])
                kept.hp, kept.max_hp, kept.gold, kept.relics, _ = carried
                kept.items = [*self.seats[0].items]
        return self

    def facts(self, hooks):
        """Events do not follow a number that a hook in the battle may change."""
        units = {uid: vars(unit).copy() for uid, unit in self.units.items()}
        for unit in units.values():
            unit |= {name: ANY for name in ("attack", "actions") if name in hooks}
            unit |= {"statuses": [*unit["statuses"].items()]}
            unit |= {} if unit["alive"] else {"actions": ANY}
        facts = {name: getattr(self, name) for name in ("stage", "phase", "turn", "run")}
        facts |= {f"unit {uid}": unit for uid, unit in units.items()}
        for side, seat in enumerate(self.seats):
            facts[f"seat {side}"] = seat.energy, seat.gold, seat.sizes, seat.resources, seat.items
            for zone, pile in seat.piles.items():
                cards = sorted(pile.items()) if zone == "draw" else pile.items()
                cost = {"cost": ANY} if "card_cost" in hooks else {}
                facts[f"{zone} {side}"] = [(uid, vars(card) | cost) for uid, card in cards]
        for side in (0, 1):
            row = [uid for uid in self._row(side) if self.units[uid].alive]
            facts[f"row {side}"] = sorted(row, key=lambda uid: self.units[uid].lane)
        facts["kept resources"] = self.kept.resources
        acting = self.acting if self.choosing is None else self.choosing
        has_choice = self.choosing == self.viewer
        return facts | {"carried": self._carried(), "has choice": has_choice, "acting": acting}

    def _row(self, side):
        return [uid for uid in self.order if self.units[uid].side == side]

    def unit(self, ref):
        return self.kept if self.between_battles else self.units[ref.uid]

    def set_hp(self, ref, hp):
        unit = self.unit(ref)
        if bool(hp) != bool(unit.hp):
            unit.alive = hp > 0
        unit.hp = hp

    # The rows

    def nothing(self, event):
        pass

    def phase_changed(self, event):
        assert event.previous == self.phase
        self.phase, self.turn = event.phase, event.turn

    def turn_started(self, event):
        if event.side < len(self.seats):
            self.acting = event.side
            for unit in self.units.values():
                unit.actions = 1

    def choice_opened(self, event):
        self.choosing = event.side

    def choice_closed(self, event):
        self.choosing = None
        # One observation does not say whose turn it is while the other seat chooses.
        self.acting = (self.turn - 1) % len(self.seats) if self.turn else 0

    def acted(self, event):
        self.unit(event.unit).actions = 0

    def damage_dealt(self, hit):
        unit = self.unit(hit.target)
        assert unit.hp - hit.hp_lost == hit.hp
        self.set_hp(hit.target, hit.hp)
        if not self.between_battles:
            unit.armor -= hit.absorbed

    def healed(self, event):
        assert self.unit(event.unit).hp + event.amount == event.hp
        self.set_hp(event.unit, event.hp)

    def hp_set(self, event):
        unit = self.unit(event.unit)
        unit.hp, unit.max_hp, unit.alive = event.hp, event.max_hp, event.hp > 0

    def armor_changed(self, event):
        unit = self.unit(event.unit)
        assert unit.armor + event.amount == event.armor
        unit.armor = event.armor

    def max_hp_changed(self, event):
        unit = self.unit(event.unit)
        assert unit.max_hp + event.amount == event.max_hp
        unit.max_hp = event.max_hp
        self.set_hp(event.unit, event.hp)

    def stats_changed(self, event):
        unit = self.unit(event.unit)
        unit.max_hp = event.max_hp_after
        self.set_hp(event.unit, event.hp_after)
        if event.attack and not self.between_battles:
            # A shown 0 may stand for less.
            unit.attack = ANY if unit.attack == 0 else max(unit.attack + event.attack, 0)

    def status_changed(self, event):
        if f"status {event.status.id}" in self.content.hidden:
            return
        held = self.unit(event.unit).statuses
        assert held.get(event.status.id, 0) + event.amount == event.stacks
        held[event.status.id] = event.stacks
        if not event.stacks:
            del held[event.status.id]

    def summoned(self, event):
        self.units[event.unit.uid] = _new_unit(self.content, event.after)
        self.order.append(event.unit.uid)

    def unit_moved(self, event):
        unit, uid = self.unit(event.unit), event.unit.uid
        if unit.lane:
            unit.lane = event.place
            return
        self.order.remove(uid)
        after = [one for one in self._row(unit.side) if one not in self.gone][event.place - 1 :]
        self.order.insert(self.order.index(after[0]) if after else len(self.order), uid)

    def left(self, event):
        if not isinstance(event, events.Destroyed):
            self.gone.add(event.unit.uid)
        self.unit(event.unit).alive = False

    def died(self, event):
        unit = self.unit(event.unit)
        assert unit.hp == event.hp_lost
        unit.hp, unit.alive = 0, False
        self.gone.add(event.unit.uid)

    def relic_lost(self, event):
        self.unit(event.unit).relics.remove(event.relic.id)

    def resource_changed(self, event):
        seats = [] if self.between_battles else [self.seats[event.side]]
        for held in (seat.resources for seat in (*seats, *[self.kept][event.side :])):
            if event.resource.id in held:
                assert held[event.resource.id] + event.amount == event.total
                held[event.resource.id] = event.total

    def relic_gained(self, event):
        self.unit(event.unit).relics.append(event.relic.id)

    def energy_changed(self, event):
        seat = self.seats[event.side]
        assert seat.energy + event.amount == event.energy
        seat.energy = event.energy

    def gold_changed(self, event):
        seat = self.kept if self.between_battles else self.seats[event.side]
        assert seat.gold + event.amount == event.gold
        seat.gold = event.gold

    def card_moved(self, event):
        seat, uid = self.seats[event.side], event.card.uid
        if "items" in (event.previous, event.zone):
            self._item_moved(self.kept if self.between_battles else seat, event)
        if "items" in (event.previous, event.zone) or self.between_battles:
            return
        type = self.content.cards[event.card.id].type
        for zone, change in ((event.previous, -1), (event.zone, 1)):
            counted = "traps" if (zone, type) == ("in_play", "trap") else zone
            if counted in seat.sizes:
                seat.sizes[counted] += change
            if zone not in seat.piles or (event.side != self.viewer and is_secret(zone, type)):
                continue
            if change < 0:
                del seat.piles[zone][uid]
            else:
                seat.piles[zone][uid] = _card(event.after or _printed(self.content, event.card.id))
        for unit in self.units.values():
            unit.enchantments = [one for one in unit.enchantments if one != uid]
        if event.host:
            self.unit(event.host).enchantments.append(uid)

    def _item_moved(self, holder, event):
        item = event.card.uid, event.card.id
        if event.zone == "items":
            holder.items.append(item)
        elif item in holder.items:
            holder.items.remove(item)
        else:
            # Between battles the items are numbered afresh for each list of steps.
            holder.items.remove(next(one for one in holder.items if one[1] == event.card.id))

    def card_changed(self, event):
        for seat in self.seats:
            for pile in seat.piles.values():
                if event.card.uid in pile:
                    pile[event.card.uid] = _card(event.after)

    def deck_changed(self, event):
        if event.side == self.viewer == 0:
            place = len(self.run.deck) if event.place is None else event.place
            self.run.deck[place : place + (event.amount <= 0)] = (
                [] if event.amount < 0 else [_card(event.after)]
            )

    def stop_entered(self, event):
        self.run.floor = event.floor

    def act_started(self, event):
        self.run.act = event.act

    def stage_changed(self, event):
        self.stage = event.stage

    def battle_entered(self, event):
        self.between_battles = False
        self.phase, self.turn, self.acting = gcs.BattlePhase.NONE, 0, 0
        self.units = {one.unit.uid: _new_unit(self.content, one) for one in event.units}
        self.order, self.gone = list(self.units)[1:], set()
        pile = dict(zip(event.cards, map(_card, self.run.deck), strict=True))
        self.seats = [_seat(self.content, 0, self.kept.gold, draw_size=len(pile), draw=pile)]
        self.seats[0].items = [*zip(event.items, (id for _, id in self.kept.items), strict=True)]


ROWS = {
    events.PhaseChanged: Fold.phase_changed,
    events.TurnStarted: Fold.turn_started,
    events.ChoiceOpened: Fold.choice_opened,
    events.ChoiceClosed: Fold.choice_closed,
    events.AttackDeclared: Fold.acted,
    events.AbilityUsed: Fold.acted,
    events.DamageDealt: Fold.damage_dealt,
    events.Healed: Fold.healed,
    events.HpSet: Fold.hp_set,
    events.ArmorChanged: Fold.armor_changed,
    events.MaxHpChanged: Fold.max_hp_changed,
    events.StatsChanged: Fold.stats_changed,
    events.StatusChanged: Fold.status_changed,
    events.Summoned: Fold.summoned,
    events.Destroyed: Fold.left,
    events.LeftPlay: Fold.left,
    events.Fled: Fold.left,
    events.Died: Fold.died,
    events.RelicGained: Fold.relic_gained,
    events.RelicLost: Fold.relic_lost,
    events.ResourceChanged: Fold.resource_changed,
    events.UnitMoved: Fold.unit_moved,
    events.EnergyChanged: Fold.energy_changed,
    events.GoldChanged: Fold.gold_changed,
    events.CardMoved: Fold.card_moved,
    events.CardChanged: Fold.card_changed,
    events.DeckChanged: Fold.deck_changed,
    events.StopEntered: Fold.stop_entered,
    events.ActStarted: Fold.act_started,
    events.StageChanged: Fold.stage_changed,
    events.BattleEntered: Fold.battle_entered,
    # These only explain the events below them, or change what is derived.
    **dict.fromkeys(
        (
            *(events.TurnEnded, events.CardPlayed, events.StepRan, events.TriggerFired),
            *(events.Planned, events.MovePerformed, events.MoveSkipped, events.ConditionTested),
            *(events.DrawStarted, events.Shuffled, events.Cancelled, events.ChainCut),
            *(events.EnergyBoosted, events.OptionChosen, events.DropsCollected, events.RewardTaken),
            *(events.ItemUsed, events.KeywordUsed, events.ExtraTurnGained),
        ),
        Fold.nothing,
    ),
}
OUTLASTING = (
    *(events.RunEvent, events.DamageDealt, events.Healed, events.MaxHpChanged, events.Died),
    *(events.StatsChanged, events.RelicGained, events.GoldChanged, events.DeckChanged),
    *(events.RelicLost, events.ResourceChanged, events.CardMoved),
)
"""The events that count between battles, where only what the hero keeps is observed."""
