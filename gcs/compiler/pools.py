"""Resolves pools to keys, and checks that each holds something."""

from __future__ import annotations

from collections.abc import Mapping

from gcs.compiler.context import CompileContext
from gcs.content.definitions.encounters import EncounterDef
from gcs.content.definitions.events import EventDef
from gcs.content.definitions.items import ItemDef
from gcs.content.definitions.pools import IdPool, Pool
from gcs.content.definitions.traits import RelicDef
from gcs.content.source import position_of
from gcs.text.grammar import with_article

Tagged = Mapping[str, EncounterDef | EventDef | RelicDef | ItemDef | None]


def with_tagged(
    context: CompileContext, pool: Pool, noun: str, section: Tagged, listed: list[str]
) -> tuple[str, ...]:
    """The keys that it lists, and then those that it takes by their tags."""
    tagged, keys = {id: one.tags for id, one in section.items() if one}, list(listed)
    if pool.tags:
        # Sorted, so that a run does not depend on which file holds what.
        keys += sorted(
            str(id)
            for id, tags in tagged.items()
            if {*pool.tags} <= {*tags} and not {*pool.without} & {*tags}
        )
    if not pool.has_errors and not any(one is None or one.has_errors for one in section.values()):
        known = {str(tag) for tags in tagged.values() for tag in tags}
        _check(context, pool, noun, known, is_empty=not keys)
    return tuple(dict.fromkeys(keys))


def check_id_pool(context: CompileContext, pool: IdPool | None, noun: str) -> None:
    """A pool of relics or of items. An empty list means none, and `without` alone all but."""
    if pool is not None:
        for id in pool.one_of:
            context.symbols.check(noun, id)
        if pool.tags:
            section = context.library.relics if noun == "relic" else context.library.items
            with_tagged(context, pool, noun, section, list(pool.one_of))


def _check(context: CompileContext, pool: Pool, noun: str, known: set[str], is_empty: bool) -> None:
    report, one = context.report, with_article(noun)
    unknown_tags = [tag for tag in (*pool.tags, *pool.without) if tag not in known]
    for tag in unknown_tags:
        add = report.error if is_empty else report.warn
        fix = report.suggest(tag, known) or f"tag {one} with it"
        add(position_of(tag), f"no {noun} has the tag '{tag}'", fix)
    if is_empty and not pool.tags:
        report.error(pool.position, "this pool is empty", f"list {one}, or give it 'tags'")
    elif is_empty and not unknown_tags:
        but = f" without {' or '.join(pool.without)}" if pool.without else ""
        cause = f"no {noun} is tagged {' and '.join(pool.tags)}{but}"
        report.error(pool.position, cause, f"tag {one} so, or ask for fewer tags")
    elif pool.without and not pool.tags:
        report.warn(pool.position, "'without' needs 'tags' to leave out from", "remove it")
