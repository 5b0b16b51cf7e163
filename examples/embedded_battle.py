"""A battle inside another front end: it sends commands, and draws from events and handles."""

import gcs
from gcs import events


def show_hit(hit: events.DamageDealt) -> None:
    working = ", ".join(f"{term.op} {term.value:g} {term.label}".strip() for term in hit.terms)
    print(f"  {hit.target.name} loses {hit.hp_lost} HP ({working})")


def play_turn(battle: gcs.Battle) -> None:
    for card in battle.hand:
        target = next(iter(battle.targets(card)), None)
        if battle.can_play_card(card, target):
            print(f"{card.name}: {card.text}")
            battle.try_play_card(card, target)
    if (forecast := battle.forecast()) is not None:
        for enemy in battle.enemies:
            print(f"{enemy.name} intends {forecast.intents[enemy.uid].name}")
        print(f"Ending the turn will cost {forecast.hp_loss} HP")
        battle.end_player_turn()


def main() -> None:
    battle = gcs.Battle(gcs.load(), "threshing_field", seed=7)
    with battle.on(events.DamageDealt, show_hit):
        battle.start()
        while not battle.is_over:
            play_turn(battle)
    print(f"{battle.phase} on turn {battle.turn_number}, with {battle.player.hp} HP left")
    battle.close()


if __name__ == "__main__":
    main()
