"""Sections for what no section mentions, so that a new house rule reaches the paper unasked."""

from collections.abc import Iterator

from weathergage.language.phrases import Phrase, Slot
from weathergage.model.layout import Content, Item, OddsView, Prose, Section, StepView
from weathergage.model.procedures import Cases, Lookup, Procedure, Roll, Step, all_steps
from weathergage.model.rules import RuleSet


def unplaced_sections(rules: RuleSet) -> Iterator[Section]:
    # A file with a reference of its own has chosen what to print.
    choosing = {item.provenance.place.file for section in rules.reference for item in section.items}
    unplaced = [name for name in rules.uncited if rules.procedures[name].provenance.place.file not in choosing]
    for name in unplaced:
        procedure = rules.procedures[name]
        items = [
            Item(content, procedure.provenance, Phrase((title,) if title else ()))
            for title, content in _contents(procedure)
        ]
        if items:
            yield Section(name, procedure.title, tuple(items), procedure.provenance)
    views = [
        item.content for section in rules.reference for item in section.items if isinstance(item.content, StepView)
    ]
    shown = {(view.what, view.procedure, view.step) for view in views}
    for name, procedure in rules.procedures.items():
        changed = [view for view in _overlaid(procedure) if (view.what, name, view.step) not in shown]
        if changed and name not in unplaced:
            yield Section(
                name, procedure.title, tuple(Item(view, procedure.provenance) for view in changed), procedure.provenance
            )


def _overlaid(procedure: Procedure) -> Iterator[StepView]:
    """The steps to which another file than the procedure's own has added modifiers."""
    home = procedure.provenance.place.file
    for step in all_steps(procedure.steps):
        if any(modifier.provenance.place.file != home for modifier in step.modifiers):
            yield StepView("modifiers", procedure.name, step.name, {})


def _contents(procedure: Procedure) -> Iterator[tuple[str, Content]]:
    if procedure.text:
        yield "", Prose(procedure.text)
    steps = list(all_steps(procedure.steps))
    for step in steps:
        if isinstance(step.action, Roll) and not step.action.dice.names and not step.action.times:
            yield "", Prose(Phrase(("Roll ", Slot(step.action.dice), ".")), Phrase((f"{step.title}.",)))
        if step.modifiers:
            yield (
                "" if isinstance(step.action, Roll) else step.title,
                StepView("modifiers", procedure.name, step.name, {}),
            )
        if _tabled(step):
            yield "", StepView("table", procedure.name, step.name, {})
    if not procedure.inputs and not any(map(_tabled, steps)):
        for result in procedure.results:
            yield "", OddsView(procedure.name, result, {})


def _tabled(step: Step) -> bool:
    return isinstance(step.action, Lookup | Cases)
