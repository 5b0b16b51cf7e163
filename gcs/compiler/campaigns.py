"""Compiles campaigns: resolves each pool to keys, and checks that every stop has one."""

from __future__ import annotations

from typing import Final

from rich.cells import cell_len

from gcs.compiler.context import CompileContext
from gcs.compiler.encounters import resolve_encounter
from gcs.compiler.events import resolve_event
from gcs.compiler.options import compile_options
from gcs.compiler.pools import check_id_pool, with_tagged
from gcs.content.definitions.campaigns import (
    BUILT_IN_STOPS,
    POOL_FIELDS,
    ActDef,
    CampaignDef,
    EncounterPool,
    EventPool,
    FloorDef,
    Pools,
    StopDef,
    StopKind,
)
from gcs.content.definitions.traits import title_of
from gcs.content.source import position_of
from gcs.events import Ref
from gcs.model.campaign_specs import ActSpec, CampaignSpec, FloorSpec, StopSpec, built_in_stops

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
    drops = campaign.drops
    for pool in (
        campaign.relics,
        campaign.shop.pool,
        drops.battle.pool,
        drops.elite.pool,
        drops.boss.pool,
    ):
        check_id_pool(context, pool, "relic")
    check_id_pool(context, campaign.items, "item")
    for level in campaign.levels:
        for modifier in level:
            context.symbols.check("modifier", modifier)
    source = Ref(0, key, name)
    at_rests = compile_options(
        context, campaign.rest.options, "rest", source, f"{path}.rest.options"
    )
    in_shops = compile_options(
        context, campaign.shop.options, "shop", source, f"{path}.shop.options"
    )
    stops = built_in_stops(campaign, at_rests, in_shops) | context.content.stops
    heroes = {
        context.unit(id, "", ""): context.deck(pool or ()) for id, pool in campaign.heroes.items()
    }
    acts = acts or (ActSpec(name, route),)
    player = _player(context, campaign, acts[0], path) or next(iter(heroes), None)
    return CampaignSpec(key, name, player, heroes, acts, campaign, stops)


def compile_stop(context: CompileContext, id: str, stop: StopDef) -> StopSpec:
    path, error = f"stops.{id}", context.report.error
    if id in BUILT_IN_STOPS or id != id.lower():
        cause = (
            f"'{id}' is a built-in kind of stop" if id.islower() else "a stop's id is in lower case"
        )
        error(position_of(id), cause, f"call it 'my_{id.lower()}', and give it any 'name'")
    if sum(map(stop.has, ("events", "battles", "rest", "shop"))) != 1:
        cause = "a stop has one of 'events', 'battles', 'rest' and 'shop'"
        error(stop.position, cause, "write, for example, events: [old_chest]")
    if len(stop.symbol) != 1 or cell_len(stop.symbol) != 1 or stop.symbol.isspace():
        error(stop.position, "a stop's 'symbol' is one narrow character", "write symbol: '$'")
    name = stop.name or title_of(id)
    spec, source = StopSpec(str(id), name, stop.description, stop.symbol, "event"), Ref(0, id, name)
    if stop.battles is not None:
        check_id_pool(context, stop.drops.pool if stop.drops else None, "relic")
        pool = _pool(context, stop.battles, f"{path}.battles")
        return spec._replace(stage="battle", pool=pool, drop=stop.drops)
    if stop.rest is not None:
        options = compile_options(
            context, stop.rest.options, "rest", source, f"{path}.rest.options"
        )
        return spec._replace(stage="rest", rest=stop.rest, options=options)
    if stop.shop is not None:
        check_id_pool(context, stop.shop.pool, "relic")
        options = compile_options(
            context, stop.shop.options, "shop", source, f"{path}.shop.options"
        )
        return spec._replace(stage="shop", shop=stop.shop, options=options)
    return spec._replace(pool=_pool(context, stop.events, f"{path}.events") if stop.events else ())


def _player(context: CompileContext, campaign: CampaignDef, act: ActSpec, path: str) -> str | None:
    if campaign.player is not None:
        return context.unit(campaign.player, f"{path}.player", "hero")
    if campaign.heroes or not act.floors:
        return None
    own = context.content.stops
    opening = (
        key
        for kind, pool in act.floors[0].pools.items()
        if (own[kind].stage if kind in own else kind) != "event"
        for key in pool
    )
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
    for written in floor.stops:
        context.symbols.check("stop", written)
    theirs = {id: stop.pool for id, stop in context.content.stops.items() if stop.pool}
    stops, pools = tuple(map(str, floor.stops or own)), theirs | shared | own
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
    if isinstance(pool, EventPool):
        keys = [resolve_event(context, one, f"{path}.{n}") for n, one in enumerate(pool.one_of)]
        return with_tagged(context, pool, "event", context.library.events, keys)
    keys = [resolve_encounter(context, one, f"{path}.{n}") for n, one in enumerate(pool.one_of)]
    return with_tagged(context, pool, "encounter", context.library.encounters, keys)
