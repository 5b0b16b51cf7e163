"""Seeded content that ranges over the whole expression language and every step."""

import re

GRAMMAR = {
    "n": [
        *("1", "2", "7", "0", "-3", "1.5", "turn", "energy", "gold", "hand_max", "<own>", "<own>"),
        *("<unit>.hp", "<unit>.max_hp", "<unit>.armor", "<unit>.missing_hp", "<card>.cost"),
        *("<unit>.status.rot", "<card>.value.power", "this_turn.<tally>", "count(<units>)"),
        *("<unit>.this_battle.<tally>", "<cards>.count", "<units>.sum(it.hp)", "-<n>"),
        *("<cards>.sum(it.cost + 1)", "(<n> + <n>)", "(<n> - <n>)", "(<n> * <n>)", "(<n> / 2)"),
        *("(<n> // <n>)", "(<n> % 3)", "min(<n>, 9)", "max(<n>, <n>)", "abs(<n>)"),
        *("(<n> if <if> else <n>)", "(2 * count(<cards>))", "(4 + <n>)"),
    ],
    "tally": ["hp_lost", "times_hurt", "damage_dealt", "cards_played", "cards_drawn"],
    "op": ["<", "<=", "==", "!=", ">", ">="],
    "if": [
        *("<n> <op> 0", "<n> <op> 1", "<n> <op> 3", "<n> <op> <n>", "<unit>.alive", "<n>"),
        *("not <if>", "(<if> and <if>)", "(<if> or <if>)", "<card>.tag.skill", "1 < <n> < 5"),
        *("<unit>.tag.beast", "<unit>.relic.trinket", "<unit> == <unit>", "<card> in <cards>"),
        *("<units>.any(<unit_if>)", "<units>.all(<unit_if>)", "<cards>.any(<card_if>)"),
        *("<cards>.all(<card_if>)", "<card>.id in ['jab', 'subject']", "phase == 'EnemyPhase'"),
        *("<card>.rarity != 'rare'", "<unit> not in <units>", "<unit>.hp <op> <unit>.max_hp / 2"),
    ],
    "unit_if": [
        *("it.hp <op> 9", "it.status.rot", "not it.tag.beast", "it != self", "it.missing_hp > 0"),
        *("it.armor > <n>", "it.id == 'imp'", "(<unit_if> and <unit_if>)", "not <unit_if>"),
    ],
    "card_if": [
        *("it.tag.skill", "it.tag.retain", "it.cost <op> 1", "it.upgradable", "it.id != 'jab'"),
        *("it.rarity == 'rare'", "(<card_if> or <card_if>)", "not <card_if>", "it.value.power > 2"),
    ],
    "unit": [
        *("self", "player", "hero", "foe_hero", "<whom>", "<whom>", "<units>.first"),
        *("<units>.lowest(it.hp)", "<units>.highest(it.hp + it.armor)", "<units>.last"),
    ],
    "units": [
        *("enemies", "foes", "allies", "team", "everyone", "<units>.where(<unit_if>)"),
        *("<units>.take(2)", "[self, player]"),
    ],
    "card": ["<which>", "<cards>.first", "<cards>.last", "<cards>.highest(it.cost)"],
    "cards": [
        *("hand", "hand", "draw_pile", "discard_pile", "exhaust_pile", "in_play", "deck"),
        *("pool.wares", "this_turn.played", "<cards>.where(<card_if>)", "<cards>.take(<n>)"),
    ],
    "to": ["<unit>", "<units>", "<units>.random"],
    "some": [
        *('1, from: "<cards>"', '"<n>", from: "<cards>", pick: <pick>', "all", '"<card>"'),
        *('any, from: "<cards>.take(3)"', "{up_to: 2}", '1, offer: 3, from: "<cards>"'),
        '"<cards>"',
    ],
    "pick": ["first", "last", "random"],
    "pile": ["hand", "discard", "draw", "draw, at: top", "draw, at: bottom"],
    "step": [
        *('{attack: "<n>", to: "<to>"}', '{damage: "roll(1, 4)", to: "<to>", times: "<n> % 4"}'),
        *('{lose_hp: "<n>", to: "<to>"}', '{heal: "<n>", to: "<to>"}', '{max_hp: "<n>"}'),
        *('{armor: "<n>", to: "<to>", if: "<if>"}', '{energy: "<n>"}', '{gold: "<n>"}'),
        *('{apply: <status>, stacks: "<n>", to: "<to>", lasts: <turns>}', "{remove: debuffs}"),
        *('{draw: "<n> % 4"}', '{add_card: jab, count: "<n> % 3", pile: <pile>}', "{flee: allies}"),
        *("{discard: <some>}", "{exhaust: <some>}", "{move_card: <some>, pile: <pile>}"),
        *("{copy: <some>}", "{play: <some>}", "{replay: <some>}", "{upgrade: <some>}"),
        *("{transform: <some>, into: jab}", '{modify: <some>, add: {power: "<n>"}, tag: retain}'),
        *("{modify: <some>, set: {cost: 0}, lasts: turn}", '{summon: imp, hp: "<n>"}'),
        *('{if: "<if>", then: [<step>], else: [<step>]}', "{repeat: 2, do: [<step>, <step>]}"),
        *('{for_each: "<units>", do: [{damage: it.armor, to: it}]}', "{reshuffle: true}"),
        *("{delay: 1, do: [<step>]}", "{delay: 2, at: turn_start, do: [<step>]}"),
        *("{choose_one: [[<step>], [<step>]]}", "{signal: chime}", "{end_turn: true}"),
        '{draw: 2, as: got}, {armor: "count(got.cards.where(<card_if>))"}',
        "{damage: 5, to: foes, as: hit}, {heal: hit.hp_lost, if: not hit.killed}",
    ],
    "status": ["rot", "subject"],
    "turns": ["battle", "turn", "2"],
    "of": ["self", "self", "allies", "team", "foes", "any"],
    "count": ["limit: 1", "limit: 2, per: turn", "every: 2, limit: 3", "limit: 3, per: run"],
    "event": [
        *("battle_start", "turn_start", "turn_end", "battle_won", "card_drawn", "card_discarded"),
        *("card_exhausted", "left_play", "shuffled", "status_lost", "summoned", "fled"),
        *("signal.chime", "<held>", "<held>", "<held>", "<held>"),
    ],
    "held": [
        *("card_played", "attacked", "damaged", "healed", "armor_gained", "status_gained", "died")
    ],
    "trigger": [
        "{when: <event>, of: <of>, <count>, do: [<step>]}",
        '{when: <event>, of: <of>, <count>, if: "<if>", do: [<step>]}',
        "{before: <held>, of: <of>, <count>, do: [<step>, cancel: true]}",
    ],
    "change": ["add", "multiply", "at_most", "at_least"],
    "number_hook": [
        *("attack_dealt", "attack_taken", "damage_taken", "hp_lost", "healing", "armor_gained"),
        *("armor_lost", "stacks_gained", "card_cost", "draw_count", "energy_gained", "hand_max"),
    ],
    "denial": ["can_play", "can_draw", "can_act", "can_be_targeted", "armor_reset"],
    "hook": [
        '<number_hook>: {<change>: "<n>", of: <of>}',
        '<number_hook>: {<change>: 2, if: "<if>"}',
        "<number_hook>: {<change>: 0.5, if: card.tag.skill}",
        '<denial>: {deny: "<if>", of: <of>}',
    ],
}
PLAIN = {"own": ["3"], "whom": ["self"], "which": ["hand.first"]}
IN_CARD = {"own": ["power", "x"], "whom": ["target"], "which": ["this"]}
IN_STATUS = {**PLAIN, "own": ["stacks"]}


def expand(rng, text, names=PLAIN, depth=0):
    def one(found):
        options = {**GRAMMAR, **names}[found[1]]
        # Deep down, the options with fewest parts are taken, so that it ends.
        picks = [rng.choice(options) for _ in range(1 + depth * depth // 2)]
        return expand(rng, min(picks, key=lambda pick: pick.count("<")), names, depth + 1)

    return re.sub(r"<(\w+)>", one, text)


def random_content(rng):
    traits = "triggers: [<trigger>], hooks: {<hook>}"
    return f"""
cards:
  jab: {{cost: 1, tags: [skill], target: enemy, values: {{power: 3}}, do: [attack: power]}}
  subject:
    cost: x
    target: enemy
    values: {{power: 4}}
    upgrade: {{values: {{power: 6}}}}
    do: [{expand(rng, "<step>, <step>", IN_CARD)}]
  lasting: {{cost: 0, tags: [power], {expand(rng, traits)}}}
statuses:
  rot: {{kind: debuff, decay: turn_end}}
  subject: {{kind: buff, {expand(rng, traits, IN_STATUS)}}}
relics:
  trinket: {{{expand(rng, traits)}}}
decks: {{wares: [jab, subject, lasting]}}
units:
  imp: {{hp: 9, tags: [beast], moves: {{nip: [attack: 2]}}}}
  ogre:
    hp: 60
    statuses: {{subject: 2}}
    triggers: [{expand(rng, "<trigger>")}]
    moves: {{act: [attack: 5, {expand(rng, "<step>")}]}}
encounters:
  trial:
    player: {{hp: 60, relics: [trinket], deck: {{jab: 3, subject: 3, lasting: 1}}}}
    enemies: [ogre, imp]
    rules: {{lose_if: "turn > 3 and {expand(rng, "<if>")}"}}
"""
