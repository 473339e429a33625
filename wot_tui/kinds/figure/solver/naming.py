"""Answering which shape a figure is."""

from wot_tui.kinds.figure.helpers.survey import FigureSurvey, NamedShape
from wot_tui.kinds.figure.solver.telling import UntoldError, computed, yes_or_no
from wot_tui.kinds.figure.solver.words import SHAPES
from wot_tui.replies import Answer


def check_what_it_is_called(survey: FigureSurvey, words: set[str]) -> None:
    names = survey.shape.names if survey.shape else []
    for word in words & set(SHAPES):
        if SHAPES[word] not in names:
            raise UntoldError(f"The question speaks of a {word}, and I do not find one.")


def shape_in(survey: FigureSurvey) -> NamedShape:
    if not survey.shape:
        gap = " It does not close." if survey.closed is False else ""
        raise UntoldError(f"This is not one shape that I can name.{gap}")
    return survey.shape


def shape_name(survey: FigureSurvey, words: set[str]) -> Answer:
    names = shape_in(survey).names
    named = {SHAPES[word] for word in words & set(SHAPES)}
    if "polygon" in words and "ellipse" in names and "pixels" in shape_in(survey).remark:
        raise UntoldError("In so few pixels, I cannot tell a polygon from a round shape.")
    if "or" in words and named:
        return is_shape(survey, words)
    if named - set(names):
        check_what_it_is_called(survey, words)
    if named == {names[0]} and names[0] != "quadrilateral":  # "What kind of triangle?"
        names = [name for name in names[1:] if name.endswith(names[0])] + names
        names = [names[0].removesuffix(" triangle"), *names, *shape_in(survey).names]
    return computed(names[0], shape_in(survey).remark, *names[1:])


def is_shape(survey: FigureSurvey, words: set[str]) -> Answer:
    named = {SHAPES[word] for word in words & set(SHAPES)}
    names = shape_in(survey).names
    told = f"Its shape: {names[0]}. {shape_in(survey).remark}".strip()
    if len(named) > 2 or ("or" in words and len(named) > 1):
        if not (held := [name for name in names if name in named]):
            raise UntoldError(f"It is none of those. {told}")
        return computed(held[0], told)
    if len(named) > 1 or "or" in words:
        # "Is this rectangle a square?" holds two names, and the question is about one.
        if not named <= set(names):
            raise UntoldError(told)
    elif named & {"trapezoid"} and "parallelogram" in names:
        raise UntoldError(f"{told} People differ on whether that is a trapezoid.")
    return yes_or_no(named <= set(names), told)
