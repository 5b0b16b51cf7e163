"""Compiles campaigns: resolves each pool to keys, and checks that every stop has one."""

from __future__ import annotations

from typing import Final

from gcs.compiler.context import CompileContext
from gcs.compiler.encounters import resolve_encounter
from gcs.compiler.events import resolve_event
from gcs.content.definitions.campaigns import (
    POOL_FIELDS,
    ActDef,
    CampaignDef,
    EncounterPool,
    EventPool,
    FloorDef,
    Pool,
    Pools,
    StopKind,
)
from gcs.content.definitions.traits import title_of
from gcs.content.diagnostics import Report
from gcs.content.source import Scalar, position_of
from gcs.model.campaign_specs import ActSpec, CampaignSpec, FloorSpec

MAX_FLOOR_WIDTH: Final = 5
"""The most stops on one floor: a map has to fit a terminal."""

PoolKeys = dict[StopKind, tuple[str, ...]]


def resolve_campaign(context: CompileContext, reference: str | CampaignDef, path: str) -> str:
    """Compile a named or an inline campaign, once, and return its key."""

    def compile(definition: CampaignDef, key: str, path: str) -> None:
        context.content.campaigns[key] = _compile_campaign(context, definition, key, path)

    return context.resolve("campaign", context.library.campaigns, reference, path, compile)


def _compile_campaign(
    context: CompileContext, campaign: CampaignDef, key: str, path: str
) -> CampaignSpec:
    report = context.report
    name = campaign.name or (title_of(key) if key != path else "Campaign")
    route = tuple(
        FloorSpec.of("battle", resolve_encounter(context, one, f"{path}.encounters.{index}"))
        for index, one in enumerate(campaign.encounters)
    )
    acts = tuple(
        _act(context, act, index + 1, f"{path}.acts.{index}")
        for index, act in enumerate(campaign.acts)
    )
    if route and acts:
        cause = "a campaign has 'encounters' or 'acts', not both"
        report.error(campaign.position, cause, "list the encounters in an act's 'battles'")
    elif not route and not acts and not campaign.has_errors:
        report.error(
            campaign.position, "this campaign has no encounters", "list one, or add 'acts'"
        )
    elif route:
        for field in filter(campaign.has, ("drops", "rest", "shop")):
            place = getattr(campaign, field).position
            report.warn(place, f"'{field}' does nothing without 'acts'", "remove it")
    for relic in campaign.relics or ():
        context.symbols.check("relic", relic)
    heroes = {
        context.unit(id, "", ""): context.deck(pool or ()) for id, pool in campaign.heroes.items()
    }
    acts = acts or (ActSpec(name, route),)
    player = _player(context, campaign, acts[0], path) or next(iter(heroes), None)
    return CampaignSpec(key, name, player, heroes, acts, campaign)


def _player(context: CompileContext, campaign: CampaignDef, act: ActSpec, path: str) -> str | None:
    if campaign.player is not None:
        return context.unit(campaign.player, f"{path}.player", "hero")
    if campaign.heroes or not act.floors:
        return None
    opening = (key for kind, pool in act.floors[0].pools.items() if kind != "event" for key in pool)
    first = context.content.encounters.get(key := next(opening, ""))
    if first is not None and first.player is not None:
        return first.player
    if not campaign.has_errors and (
        not key or (first is not None and not first.definition.has_errors)
    ):
        cause = "this campaign has no 'player', and nor has its first encounter"
        context.report.error(campaign.position, cause, "add player: {hp: 60, deck: [...]}")
    return None


def _act(context: CompileContext, act: ActDef, number: int, path: str) -> ActSpec:
    if not act.floors and not act.has_errors:
        fix = "write floors: [battle, [battle, rest], boss]"
        context.report.error(act.position, "this act has no floors", fix)
    pools = _pools(context, act, path)
    floors = tuple(
        _floor(context, floor, act, pools, f"{path}.floors.{index}")
        for index, floor in enumerate(act.floors)
    )
    return ActSpec(act.name or f"Act {number}", floors, act.description, act.heal)


def _floor(
    context: CompileContext, floor: FloorDef, act: ActDef, shared: PoolKeys, path: str
) -> FloorSpec:
    own = _pools(context, floor, path)
    stops, pools = floor.stops or tuple(own), shared | own
    low, high = floor.width or (len(stops), len(stops))

    def fault(cause: str, fix: str) -> None:
        if not floor.has_errors:
            context.report.error(floor.position, cause, fix)

    if not stops:
        fault("this floor has no stops", "write a kind, such as battle, or a list of kinds")
    elif not 1 <= low <= high <= len(stops):
        fault(f"'width' must be from 1 to this floor's {len(stops)} stops", "list more 'stops'")
    elif high > MAX_FLOOR_WIDTH:
        fault(
            f"a floor has at most {MAX_FLOOR_WIDTH} stops, not {high}",
            f"add 'width: {MAX_FLOOR_WIDTH}'",
        )
    for kind, field in POOL_FIELDS.items():
        if kind in stops and kind not in pools and not act.has(field):
            fix = f"give the act '{field}: [ID, ...]' or '{field}: {{tags: [TAG]}}'"
            fault(f"this floor's {kind} has no '{field}' to draw from", fix)
        elif kind in own and kind not in stops:
            fault(f"this floor has '{field}', but no {kind} stop", f"add {kind} to its 'stops'")
    return FloorSpec(stops, (low, high), {kind: pools[kind] for kind in stops if kind in pools})


def _pools(context: CompileContext, holder: Pools, path: str) -> PoolKeys:
    return {
        kind: _pool(context, pool, f"{path}.{field}")
        for kind, field in POOL_FIELDS.items()
        if (pool := getattr(holder, field)) is not None
    }


def _pool(context: CompileContext, pool: EncounterPool | EventPool, path: str) -> tuple[str, ...]:
    library = context.library
    if isinstance(pool, EventPool):
        noun, tagged = "event", {id: one.tags for id, one in library.events.items() if one}
        keys = [resolve_event(context, one, f"{path}.{n}") for n, one in enumerate(pool.one_of)]
    else:
        noun, tagged = "encounter", {id: one.tags for id, one in library.encounters.items() if one}
        keys = [resolve_encounter(context, one, f"{path}.{n}") for n, one in enumerate(pool.one_of)]
    if pool.tags:
        # Sorted, so that a run does not depend on which file holds what.
        keys += sorted(
            str(id)
            for id, tags in tagged.items()
            if {*pool.tags} <= {*tags} and not {*pool.without} & {*tags}
        )
    section = library.events if noun == "event" else library.encounters
    if not pool.has_errors and not any(one is None or one.has_errors for one in section.values()):
        known = {tag for tags in tagged.values() for tag in tags}
        _check_pool(context.report, pool, noun, known, is_empty=not keys)
    return tuple(dict.fromkeys(keys))


def _check_pool(report: Report, pool: Pool, noun: str, known: set[Scalar], is_empty: bool) -> None:
    unknown_tags = [tag for tag in (*pool.tags, *pool.without) if tag not in known]
    for tag in unknown_tags:
        add = report.error if is_empty else report.warn
        fix = report.suggest(tag, known) or f"tag an {noun} with it"
        add(position_of(tag), f"no {noun} has the tag '{tag}'", fix)
    if is_empty and not pool.tags:
        report.error(pool.position, "this pool is empty", f"list an {noun}, or give it 'tags'")
    elif is_empty and not unknown_tags:
        but = f" without {' or '.join(pool.without)}" if pool.without else ""
        cause = f"no {noun} is tagged {' and '.join(pool.tags)}{but}"
        report.error(pool.position, cause, f"tag an {noun} so, or ask for fewer tags")
    elif pool.without and not pool.tags:
        report.warn(pool.position, "'without' needs 'tags' to leave out from", "remove it")
