"""Holds a forecast against turns that are really played, with everything hidden rolled afresh.

It uses the public API alone, and none of the forecast's code, so it also runs on older releases.
"""

import random
from collections import Counter

import gcs
from gcs import events

OUTCOMES = {"BattleWon": "won", "BattleLost": "lost"}


class PlayedTurn:
    """What ending the turn did to a battle, with every choice made at random."""

    def __init__(self, battle, chance):
        hero = battle.player.uid
        self.hits, self.heals, self.moves, self.move_hits = [], [], {}, {}
        self.hp_lost = 0
        movers = {}

        def note(event):
            mover = movers[event.id] = movers.get(event.cause)
            if isinstance(event, events.TriggerFired | events.CardPlayed):
                movers[event.id] = None
            elif isinstance(event, events.MovePerformed):
                movers[event.id] = event.unit.uid
                self.moves[event.unit.uid] = event.move
            elif isinstance(event, events.DamageDealt):
                self.move_hits.setdefault(mover, []).append(event)
                if event.target.uid == hero:
                    self.hits.append(event)
                    self.hp_lost += event.hp_lost
            elif isinstance(event, events.Healed) and event.unit.uid == hero:
                self.heals.append((event.amount, event.hp))
            elif isinstance(event, events.Died) and event.unit.uid == hero:
                self.hp_lost += event.hp_lost

        battle.on(events.Event, note)
        battle.end_player_turn()
        # A move's events lose their cause across a choice, so its hits can no longer be told.
        self.is_whole = battle.choice is None
        while choice := battle.choice:
            movers.clear()
            picked = chance.sample(choice.options, chance.randint(choice.least, choice.most))
            battle.apply(gcs.Choose(tuple(option.uid for option in picked)))
        self.hp, self.outcome = battle.player.hp, OUTCOMES.get(battle.phase, "none")
        self.sides = {unit.uid: unit.side for unit in battle.units}


def claims(forecast, hp_before, turn):
    """Each thing that the forecast calls certain, as its name, what was said, and what happened."""
    ledger = getattr(forecast, "ledger", None)
    doubt = getattr(forecast, "uncertainty", None)
    if not forecast.depends_on:
        yield "hp_loss", forecast.hp_loss, turn.hp_lost
        yield "hp_after", forecast.hp_after, turn.hp
        yield "lethal", forecast.lethal, turn.hp == 0
        yield "outcome", forecast.outcome, turn.outcome
        sizes = [hit.amount for hit in forecast.hits]
        real = [hit.amount for hit in turn.hits]
        yield "hits", sizes if turn.hp else sizes[: len(real)], real
    elif doubt is None:
        return
    elif doubt.hp_after is not None:
        least, most = doubt.hp_after
        yield "the range of HP", min(max(turn.hp, least), most), turn.hp
        yield "may_lose", doubt.may_lose, doubt.may_lose or turn.outcome == "lost"
    if ledger is not None:
        yield "the ledger's sum", hp_before + sum(one.change for one in ledger), forecast.hp_after
        yield from _ledger_claims(ledger[: doubt.certain_lines] if doubt else ledger, doubt, turn)
    yield from _intent_claims(forecast, turn)


def _ledger_claims(lines, doubt, turn):
    hits = turn.hits
    for line in lines:
        if line.kind == "hit" and (hits or turn.hp):
            own, hits = hits[: len(line.hits)], hits[len(line.hits) :]
            # A forecast shows the blows that a dead hero never takes.
            sizes = line.hits if turn.hp else line.hits[: len(own)]
            yield "a line's hits", sizes, tuple(hit.amount for hit in own)
            yield "a line's HP", line.hp, own[-1].hp if own else None
            if line.hp:
                yield "a line's armor", line.absorbed, sum(hit.absorbed for hit in own)
    heals = [(line.change, line.hp) for line in lines if line.kind in ("heal", "revive")]
    yield "heals", heals, turn.heals[: len(heals)] if doubt else turn.heals


def _intent_claims(forecast, turn):
    for uid, intent in forecast.intents.items():
        if not getattr(intent, "certain", True) or not (turn.hp or uid in turn.moves):
            continue
        yield "a move", intent.move if intent.acts else "", turn.moves.get(uid, "")
        hits = turn.move_hits.get(uid, ())
        sizes = tuple(hit.amount for hit in hits if turn.sides[hit.target.uid] != turn.sides[uid])
        if turn.hp and turn.is_whole:
            yield "a move's hits", intent.hits, sizes


def faults_in_forecast(battle, chance, samples=3):
    """Every lie and every leak that shows on the battle itself or on so many samples of it."""
    forecast, view = battle.forecast(), battle.view()
    twins = [view.sample(chance.getrandbits(32)) for _ in range(samples)]
    if twins[0].forecast() != forecast:
        yield "leak: a sample has another forecast"
    for twin in (battle.fork(), *twins):
        for what, said, real in claims(forecast, battle.player.hp, PlayedTurn(twin, chance)):
            if said != real:
                yield f"lie: {what} was forecast as {said!r}, and was {real!r}"


def faults_in_preview(battle, play, chance):
    twin = battle.view().sample(chance.getrandbits(32))
    if not twin.check(play):
        return  # A rule that denies cards by the order of the pile has shown that order itself.
    previews = []
    for one in (battle, twin):
        card = next(card for card in one.hand if card.uid == play.card)
        target = next((unit for unit in one.targets(card) if unit.uid == play.target), None)
        previews.append(one.preview(card, target))
    if previews[0] != previews[1]:
        yield "leak: a sample has another preview"


def audit(content, seed, counts: Counter, encounter="fight", turns=8):
    """Play one battle at random, and yield the faults of the forecast at the end of each turn."""
    chance = random.Random(seed)
    battle = gcs.Battle(content, encounter, seed)
    battle.start()
    for _ in range(10 * turns):
        if battle.is_over or battle.turn_number > turns:
            return
        command = chance.choice(battle.legal_actions())
        if isinstance(command, gcs.EndTurn):
            counts["rounds"] += 1
            counts["conditional"] += bool(battle.forecast().depends_on)
            counts["lethal"] += battle.forecast().lethal
            yield from faults_in_forecast(battle, chance)
        elif isinstance(command, gcs.Play) and chance.random() < 0.1:
            counts["previews"] += 1
            yield from faults_in_preview(battle, command, chance)
        battle.apply(command)
