"""A bot of your own, measured against the random one."""

import gcs


class Careful(gcs.Bot):
    """Plays whatever leaves the most HP after the enemies' turn, and then hurts them most."""

    def in_battle(self, view):
        seed = self.random.getrandbits(32)

        def worth(command):
            battle = view.sample(seed)
            battle.apply(command)
            battle.end_player_turn()
            return battle.player.hp - sum(enemy.hp for enemy in battle.enemies) / 2

        plays = [command for command in view.legal_actions() if command != gcs.EndTurn()]
        return max(plays, key=worth, default=gcs.EndTurn())


def main() -> None:
    content = gcs.load()
    for name, bot in (("random", "random"), ("careful", Careful)):
        report = gcs.simulate(content, "threshing_field", bot, games=60)
        low, high = report["intervals"]["mean_hp_lost"]
        print(f"{name}: {report['mean_hp_lost']:.1f} HP lost ({low:.1f} to {high:.1f})")


if __name__ == "__main__":
    main()
