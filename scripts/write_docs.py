"""Writes docs/cookbook.md from cookbook/, and docs/reference.md from the vocabulary."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import gcs
from gcs.compiler import functions, names
from gcs.compiler.run_names import POOL
from gcs.compiler.symbols import KeyedMember
from gcs.content import limits
from gcs.content.definitions.traits import HookDef
from gcs.content.expression import Expression
from gcs.content.library import SECTIONS
from gcs.content.model import Definition, field_docs, keys_of, types_of
from gcs.content.vocabulary import StepDef
from gcs.engine.event_kinds import EVENTS, KEYWORD_EVENT, RESOURCE_EVENT, SIGNAL_EVENT
from gcs.engine.hooks import HOOKS
from gcs.engine.targeting import TARGET_MODES
from gcs.model.content import Content
from gcs.steps import BUILT_IN
from gcs.steps.selector import CardStep
from gcs.steps.unit_selector import UnitEffectStep
from gcs.text import rules
from gcs.text.glossary import keyword_help, resource_help, zone_help
from gcs.text.spans import plain

ROOT = Path(__file__).resolve().parent.parent
NOTICE = "<!-- Written by scripts/write_docs.py. Change the source, and run that. -->"
CHAPTERS = {
    0: "Shared pieces",
    1: "Cards",
    24: "Statuses and relics",
    36: "Enemies",
    49: "Encounters",
    52: "Boards",
    60: "Harder recipes",
    70: "Keywords, resources, items and zones",
    78: "Changing the run",
    83: "Smaller mechanics",
}
"""By the number of each one's first file."""


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    cells = ([" ".join(cell.split()).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def page(title: str, blocks: Iterable[str]) -> str:
    return "\n\n".join([NOTICE, f"# {title}", *filter(None, blocks)]) + "\n"


# The cookbook


def texts(content: Content) -> Iterator[tuple[str, str, str]]:
    """The file, the name and the generated text of everything that has some."""
    sections: list[tuple[Mapping[str, Any], Any]] = [
        (content.cards, rules.card_text),
        (content.statuses, rules.status_text),
        (content.relics, rules.relic_text),
        (content.modifiers, rules.relic_text),
        (content.items, rules.card_text),
        (content.keywords, keyword_help),
        (content.resources, lambda _, resource: resource_help(resource)),
        (content.zones, zone_help),
        (content.units, rules.unit_text),
        (content.encounters, rules.encounter_text),
    ]
    for specs, write in sections:
        for key, spec in specs.items():
            # A minion's text is on its card.
            if not key.startswith(("scenarios.", "cards.")) and (
                text := plain(write(content, spec))
            ):
                yield spec.definition.position.file, spec.name, text
    for key, graph in content.flowgraphs.items():
        for node in graph.nodes.values():
            if node.definition.do and not key.startswith("scenarios."):
                file = node.definition.do[0].position.file
                yield file, f"{node.name} (a move)", rules.move_text(content, node)


def cookbook() -> Iterator[str]:
    yield (
        "Each recipe is a file in `cookbook/`, with the text that the game writes for it and a "
        "scenario that shows it at work. Run them all with `gcs test --bare cookbook`. "
        "[The reference](reference.md) lists every word that they use."
    )
    written = list(texts(gcs.load(ROOT / "cookbook", bare=True)))
    chapter = ""
    for path in sorted((ROOT / "cookbook").glob("*.yaml")):
        number = int(path.name.partition("-")[0])
        if (current := CHAPTERS[max(first for first in CHAPTERS if first <= number)]) != chapter:
            yield f"## {(chapter := current)}"
        source = path.read_text(encoding="utf-8")
        comment = re.match(r"(#.*\n)+", source)
        assert comment, f"{path} must open with its title, as a comment"
        title, *notes = (line.lstrip("# ") for line in comment[0].splitlines())
        recipe, key, scenarios = source[comment.end() :].partition("scenarios:\n")
        yield f"### {title}"
        yield " ".join(notes)
        yield f"```yaml\n{recipe}```"
        yield "\n".join(
            f"- **{name}**: {text}" for file, name, text in written if Path(file).name == path.name
        )
        summary = f"<summary>The scenario, from cookbook/{path.name}</summary>"
        yield f"<details>{summary}\n\n```yaml\n{key}{scenarios}```\n\n</details>"


# The reference


def parts_of(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from parts_of(argument)


def default_of(field: Any) -> str:
    value = field.default
    if field.is_required:
        return "required"
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    return f"`{value}`" if isinstance(value, int | str | Expression) and value != "" else ""


def field_table(model: type[Definition], skipped: Iterable[str] = ()) -> str:
    rows, docs = [], field_docs(model)
    for name, field in model.fields.items():
        if (key := field.key) in skipped:
            continue
        options = [part for part in parts_of(types_of(model)[name]) if get_origin(part) is Literal]
        words = list(dict.fromkeys(word for part in options for word in get_args(part)))
        is_told = all(re.search(rf"\b{word}\b", docs[name]) for word in words)
        choices = "" if is_told else f" One of {code(words)}."
        rows.append((f"`{key}`", default_of(field), docs[name] + choices))
    return table(("Field", "Default", "Meaning"), rows) if rows else ""


def models_under(roots: Iterable[type[Definition]]) -> list[type[Definition]]:
    """The models that these are made of, other than steps."""
    found = list(roots)
    for model in found:
        for annotation in types_of(model).values():
            for part in parts_of(annotation):
                is_model = isinstance(part, type) and issubclass(part, Definition)
                if is_model and not issubclass(part, StepDef) and part not in found:
                    found.append(part)
    return found


def definitions() -> Iterator[str]:
    yield "## Sections"
    yield (
        f"A file holds any of {code(SECTIONS)}, each but the last a mapping from id to definition. "
        "A deck is a list of card ids, or a mapping from id to count."
    )
    readers = {getattr(read, "__self__", None): name for name, read in SECTIONS.items()}
    sections = {model: name for model, name in readers.items() if model is not None}
    for model in models_under([*sections, HookDef, *BUILT_IN.steps.values()]):
        if not issubclass(model, StepDef):
            name = re.sub("(?<=.)([A-Z])", r" \1", model.__name__.removesuffix("Def")).capitalize()
            yield f"### `{sections[model]}`" if model in sections else f"### {name}"
            yield inspect.cleandoc(model.__doc__ or "")
            yield field_table(model)
    yield "### Target modes"
    modes = ((f"`{name}`", mode.noun) for name, mode in TARGET_MODES.items())
    yield table(("A card's `target`", "Is aimed at"), modes)


def steps() -> Iterator[str]:
    yield "## Steps"
    yield "A step is a mapping with one verb. Cards, moves and triggers share them. Any may have:"
    yield field_table(StepDef)
    selectors = [verb for verb, step in BUILT_IN.steps.items() if issubclass(step, CardStep)]
    yield (
        f"The verbs {code(selectors)} select cards. Each takes a count, `all`, `any`, "
        "`{up_to: N}` or an expression for the cards themselves, and these options:"
    )
    common = (*keys_of(StepDef), "selection")
    shared = [key for key in keys_of(CardStep) if key not in common]
    yield field_table(CardStep, common)
    of_units = [verb for verb, step in BUILT_IN.steps.items() if issubclass(step, UnitEffectStep)]
    yield f"The verbs {code(of_units)} take a unit or a list of units, or else a count and these:"
    yield field_table(UnitEffectStep, (*keys_of(StepDef), "whom"))
    yield "The id of each resource, and of each keyword with a `do`, is a verb too."
    for verb, step in BUILT_IN.steps.items():
        yield f"### `{verb}`"
        yield inspect.cleandoc(step.__doc__ or "")
        told = shared if verb in selectors else ("from", "pick") if verb in of_units else ()
        yield field_table(step, (verb, *keys_of(StepDef), *told))


def traits() -> Iterator[str]:
    yield "## Events"
    yield "A trigger answers one with `when`. Those marked can be intercepted with `before`."
    yield table(
        ("Event", "`event` has", "`before`", "Meaning"),
        (
            (f"`{name}`", code(kind.fields), "yes" * kind.interceptable, kind.doc)
            for name, kind in {
                **EVENTS,
                "signal.NAME": SIGNAL_EVENT,
                "RESOURCE_gained`, `RESOURCE_spent": RESOURCE_EVENT,
                "KEYWORD": KEYWORD_EVENT,
            }.items()
        ),
    )
    yield "## Hooks"
    yield "A number hook applies every `add`, then every `multiply`, then `at_most` and `at_least`."
    yield table(
        ("Hook", "Kind", "Applies to"),
        ((f"`{name}`", "deny" if one.denies else "number", one.doc) for name, one in HOOKS.items()),
    )
    yield (
        "Your own definitions add number hooks: `KEYWORD` for its number, `RESOURCE_gained`, "
        "`RESOURCE_cost` for what a card costs in it, and `ZONE_slots`."
    )


def expressions() -> Iterator[str]:
    yield "## Expressions"
    yield (
        "Amounts, conditions and targets use Python's expression syntax, checked at load: "
        "`+ - * / // %`, comparisons, `and`, `or`, `not`, `in`, `a if c else b`, `true`, `false`, "
        "quoted words and `[lists]`. Division by zero gives 0, and an amount is rounded down. "
        "`random` and `roll` are allowed only in steps. Resources, zones, "
        "`values`, a keyword's `n` and a step's `as` add names, and `it` is the item inside a list "
        f"method or `for_each`. `pool.ID` is this: {POOL.doc[0].lower()}{POOL.doc[1:]}"
    )
    local = {"target": names.TARGET, "this": names.THIS, "x": names.X, "stacks": names.STACKS}
    groups = {
        "Names": {**names.COMMON, **local, "event": names.EVENT},
        "Names in hooks": names.IN_HOOKS,
        "Names in FlowGraphs": names.IN_GRAPHS,
        "Names in scenarios": {**names.IN_SCENARIOS, "enemy1`, `ally1": names.nth_arrival(1, 1)},
    }
    for title, words in groups.items():
        yield f"### {title}"
        rows = ((f"`{name}`", word.type, word.doc) for name, word in words.items())
        yield table(("Name", "Type", "Meaning"), rows)
    yield "### Members"
    yield table(
        ("Of", "Member", "Type", "Meaning"),
        (
            (owner, f"`{name}{'.NAME' * isinstance(one, KeyedMember)}`", one.type, one.doc)
            for owner, members in names.MEMBERS.items()
            for name, one in members.items()
        ),
    )
    yield "### List methods"
    arguments = {"": "", "it flag": "(CONDITION)", "it number": "(NUMBER)", "number": "(N)"}
    yield table(
        ("Method", "Gives", "Meaning"),
        (
            (f"`.{name}{arguments[method.takes]}`", method.gives, method.doc)
            for name, method in functions.METHODS.items()
        ),
    )
    yield "### Functions"
    entries = [(f"`{name}`", function.doc) for name, function in functions.FUNCTIONS.items()]
    entries += [(f"`{name}`", f"The same as `LIST.{name}`.") for name in functions.LIST_FUNCTIONS]
    yield table(("Function", "Gives"), entries)


def bounds() -> Iterator[str]:
    yield "## Limits"
    rows = []
    for pair in pairwise(ast.parse(inspect.getsource(limits)).body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(doc))):
                rows.append((f"`{name}`", f"{getattr(limits, name):,}", doc))
    yield table(("Limit", "Value", "Counts"), rows)


def pages() -> dict[Path, str]:
    intro = "Every word that content can use. [The cookbook](cookbook.md) shows them at work."
    reference = [intro, *definitions(), *steps(), *traits(), *expressions(), *bounds()]
    return {
        ROOT / "docs/cookbook.md": page("Cookbook", cookbook()),
        ROOT / "docs/reference.md": page("Content reference", reference),
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
