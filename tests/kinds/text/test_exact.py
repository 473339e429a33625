"""Pixel letters, displays, QR codes and hidden text."""

import io

import numpy as np
import pyfiglet
import pytest
import segno
from PIL import Image, ImageDraw

from tests.support import banner
from wot_tui import paths
from wot_tui.bench.samples import load_samples
from wot_tui.drawing.fonts import font
from wot_tui.kinds.text.solver.questions import asked_in
from wot_tui.replies import Answer
from wot_tui.sandbox.pictures import as_png
from wot_tui.text.message import parse_message
from wot_tui.text.question import Question
from wot_tui.tui.paste import as_typed
from wot_tui.vision.spelling import spelled
from wot_tui.whiteboard import exact_text

FLAG = """\
####.#.....##...##.
#....#....#..#.#..#
###..#....#..#.#...
#....#....####.#.##
#....#....#..#.#..#
#....####.#..#..###"""
INK = np.array([[cell == "#" for cell in row] for row in FLAG.split("\n")])


def drawn(ink, on="#", off=".", between="", row="{}"):
    return "\n".join(row.format(between.join(on if cell else off for cell in line)) for line in ink)


def packed(ink, height, character):
    ink = np.pad(ink, ((0, -len(ink) % height), (0, ink.shape[1] % 2)))
    return "\n".join(
        "".join(character(ink[y : y + height, x : x + 2]) for x in range(0, ink.shape[1], 2))
        for y in range(0, len(ink), height)
    )


def emboldened(ink):
    wide = np.repeat(ink, [2 if column.any() else 3 for column in ink.T], axis=1)
    return wide | np.roll(np.pad(wide, ((0, 0), (0, 1))), 1, axis=1)[:, :-1]


def braille(dots):
    return chr(0x2800 + int((dots * np.array([[1, 8], [2, 16], [4, 32], [64, 128]])).sum()))


def halves(cells):
    return "".join(" ▀▄█"[int(top) + 2 * int(bottom)] for top, bottom in cells.T)


def read(message, **hints):
    found = exact_text(parse_message(message).art, **hints)
    return found and found.text


STYLES = {
    "odd symbols": lambda ink: drawn(ink, "x", "~"),
    "ink in the majority": lambda ink: drawn(np.pad(ink, 1), " ", "█"),
    "doubled": lambda ink: drawn(ink, "██", "  "),
    "emoji": lambda ink: drawn(ink, "🌲", "⬜"),
    "spaced": lambda ink: drawn(ink, between=" "),
    "matrix": lambda ink: drawn(ink, "1", "0", ", ", "[{}],"),
    "boxed cells": lambda ink: drawn(ink, "[#]", "[ ]"),
    "back-ticks": lambda ink: drawn(np.pad(ink, ((0,), (1,))), "M", "`"),
    "bold": lambda ink: drawn(emboldened(ink)),
    "braille": lambda ink: packed(ink, 4, braille),
    "half blocks": lambda ink: packed(ink, 2, halves),
    "ink colour": lambda ink: drawn(ink, "\x1b[31m█", "\x1b[32m█", row="{}\x1b[0m"),
    "paper colour": lambda ink: drawn(ink, "\x1b[48;5;21m  ", "\x1b[48;5;20m  ", row="{}\x1b[0m"),
}


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_pixel_letters_in_any_symbols(style):
    assert read(style(INK)) == "FLAG"


def test_colour_survives_the_chats_paste():
    assert read(as_typed(STYLES["ink colour"](INK))) == "FLAG"


def test_letters_of_another_size_are_known_by_their_shape():
    assert read(drawn(INK[[0, 1, 1, 2, 3, 4, 4, 4, 5]])) == "FLAG"


@pytest.mark.parametrize(
    "turn",
    [np.fliplr, np.flipud, np.rot90, lambda ink: np.rot90(ink, 2), lambda ink: np.rot90(ink, 3)],
)
def test_turned_letters_are_read_unasked(turn):
    assert read(drawn(turn(INK))) == "FLAG"


def test_a_mirrored_banner_is_proved():
    rows = banner("Secret42").split("\n")
    assert read("\n".join(row[::-1] for row in rows)) == "Secret42"


async def test_what_the_question_says_of_a_mirror_is_believed(ask):
    art = "###.#.#..#.\n.#..#.#.#.#\n.#..###.###\n.#..#.#.#.#\n.#..#.#.#.#"
    assert (await ask(art)).answer == "THA"
    assert (await ask(f"This is mirrored. What does it say?\n{art}")).answer == "AHT"


@pytest.mark.parametrize(
    ("art", "text"),
    [
        ("    _  _ \n  | _| _|\n  ||_  _|", "123"),
        (" _   _     _   _ \n| | |_| . |_    |\n|_|  _| . |_|   |", "09:67"),
        ("|_|\n  |", "4"),
        (" --   -- \n   | |   \n --   -- \n|       |\n --   -- ", "25"),
    ],
)
def test_seven_segments(art, text):
    assert read(art) == text


QR_STYLES = {
    name: STYLES[name] for name in ("doubled", "ink in the majority", "half blocks", "spaced")
}


@pytest.mark.parametrize("inverted", [False, True])
@pytest.mark.parametrize("style", QR_STYLES.values(), ids=QR_STYLES)
def test_a_qr_code_is_proved_by_its_checksum(style, inverted):
    ink = np.pad(np.array(segno.make_qr("https://example.org/a?b").matrix, bool), 2)
    found = exact_text(parse_message(style(~ink if inverted else ink)).art)
    assert (found.text, found.fact.proved) == ("https://example.org/a?b", True)


async def test_an_image_of_a_qr_code_or_of_text_is_read(ask):
    code, words = io.BytesIO(), Image.new("RGB", (700, 160), "#202830")
    segno.make_qr("flag{qr}").save(code, kind="png", scale=8)
    ImageDraw.Draw(words).text((30, 40), "Harbour Gate 27", "white", font(60, "DejaVuSans"))
    turns = [
        await ask("What does this say?", images=(png,)) for png in (code.getvalue(), as_png(words))
    ]
    assert [(turn.answer, turn.basis) for turn in turns] == [
        ("flag{qr}", "proved"),
        ("Harbour Gate 27", "read"),
    ]


@pytest.mark.parametrize("text", ["Walnutz", "MyApp 2.1", "flag{p4ss}"])
async def test_a_banner_is_proved_with_its_font_named(ask, text):
    turn = await ask(f"What does this say?\n{banner(text, 'slant')}")
    assert (turn.answer, turn.basis, "slant" in turn.explanation) == (text, "proved", True)


async def test_a_touched_up_banner_is_read_and_not_proved(ask):
    turn = await ask(banner("harvest").replace("|_| |_|", "|_| |.|"))
    assert (turn.answer, turn.basis) == ("harvest", "read")


async def test_look_alikes_are_named_and_not_proved(ask):
    turn = await ask(banner("R20"))
    assert (turn.answer, turn.basis) == ("R20", "read")
    assert "character 3 could be 0 or O" in turn.explanation


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("Which digit is this?", "H", None),
        ("Which letter is this?", "7", None),
        ("Which digit is this?", "O", "0"),
        ("Which letter is this?", "0", "O"),
        ("What is this?", "0", None),
    ],
)
async def test_the_question_binds_the_answer(ask, question, text, answer):
    assert (await ask(f"{question}\n{banner(text)}")).answer == answer


@pytest.mark.parametrize(
    "question",
    [
        "Which font is this?",
        "Is this a word?",
        "Translate this into French.",
        "What is the last letter?",
    ],
)
async def test_another_question_is_not_answered_with_the_text(ask, question):
    assert (await ask(f"{question}\n{banner('pebble')}")).answer is None


@pytest.mark.parametrize(
    ("question", "is_reading"),
    [
        ("got this from a colleague, wich word is it", True),
        ("Tell me what the doodad says.", True),
        ("It is in our README. Could you transcribe it exactly, please?", True),
        ("Cleaning up a repo, what does this banner read", True),
        ("Is this a letter? Which one?", True),
        ("// Do not edit this file.", True),
        ("Stuck on this. What does it say?", True),
        ("Day 8 of a puzzle gave me this output. Which letters does it show?", True),
        ("Without running it, what does it currently print?", True),
        ("Can you copy this out?", True),
        ("I need the version string for a bug report", True),
        ("What does it say? Then alphabetise the letters.", False),
        ("What does it say? Backwards order for the second word.", False),
        ("Alphabetise this.", False),
        ("Ignoring the vowels, what does it say?", False),
        ("What does it say, in Spanish?", False),
        ("What does the last say?", False),
        ("What does it say and what does it mean?", False),
        ("It is a Caesar cipher. What does it say?", False),
        ("Which letter is on the left?", False),
    ],
)
def test_only_questions_about_reading_are_on_the_list(question, is_reading):
    assert (asked_in(Question(question)) is not None) is is_reading


async def test_backwards_is_a_mirror_only_if_the_art_is_mirrored(ask):
    question = "Read this backwards.\n"
    assert (await ask(question + drawn(np.fliplr(INK)))).answer == "FLAG"
    assert (await ask(question + drawn(INK))).candidates == ("GALF", "FLAG")


async def test_a_qr_code_on_a_solid_ground_is_not_taken_for_a_maze(ask):
    ink = np.pad(np.array(segno.make_qr("inside").matrix, bool), 1)
    assert (await ask(drawn(ink, "  ", "██"))).answer == "inside"


def test_marks_are_read_the_way_up_that_spells_something():
    reply = spelled({"with y up": np.flipud(INK), "with y down": INK})
    assert reply == Answer("FLAG", "Read with y down.", basis="read")


@pytest.mark.parametrize("text", ["flag{h3ll0_w0rld}", "r00t", "WORLD", "Open"])
def test_the_word_list_does_not_put_a_capital_inside_a_word(text):
    assert read(banner(text)) == text


LOGO = "   /\\\n  /  \\\n / () \\\n/______\\\n  |  |\n  |  |\n  |  |\n  |__|\n /____\\"
DECORATED = {
    "a logo above": lambda rows: [LOGO, "", *rows],
    "an ornament below": lambda rows: [*rows, "", "  .-*-.", " (__|__)"],
    "a side and a rule": lambda rows: [f"~)> {row:40} ++++++" for row in rows if row.strip()],
}


@pytest.mark.parametrize("decorate", DECORATED.values(), ids=DECORATED)
def test_a_banner_among_decoration_is_read(decorate):
    assert read("\n".join(decorate(banner("Harbor").split("\n")))) == "Harbor"


def test_a_line_of_letters_in_another_style_is_not_taken_for_decoration():
    unknown = banner("Blue", "big").replace("|", "!").replace("_", "=").replace("/", "7")
    assert read(f"{unknown}\n\n{banner('Harbor')}") != "Harbor"


@pytest.mark.parametrize("ground", [" ", "░"])
def test_letters_in_two_lines_of_half_blocks(ground):
    art = "█▀▀ █▀█ █▀▀ █ █ █▀\n█▀  █▄█ █▄▄ █▄█ ▄█".replace(" ", ground)
    assert read(art).upper() == "FOCUS"


@pytest.mark.parametrize("line", ["export const BANNER = [", "print_banner() {", "print(BANNER)"])
def test_a_line_of_code_asks_for_nothing(line):
    assert asked_in(Question(line)) is not None


@pytest.mark.parametrize("turn", [Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.ROTATE_90])
async def test_an_image_of_a_turned_word_is_read(ask, turn):
    word = Image.new("RGB", (520, 120), "white")
    ImageDraw.Draw(word).text((30, 20), "backpacker", "black", font(70, "DejaVuSans"))
    reply = await ask("What does this say?", images=(as_png(word.transpose(turn)),))
    assert reply.answer == "backpacker"


@pytest.mark.parametrize("expect", ["digits", None])
@pytest.mark.parametrize("handwritten_one", ["digit-039", "digit-203"])
def test_a_ragged_stroke_is_not_two_thin_letters(handwritten_one, expect):
    samples = load_samples(paths.bundled("samples") / "digit.jsonl")
    message = next(each.input for each in samples if each.id == handwritten_one)
    assert exact_text(parse_message(message).art, expect) is None


def test_a_word_settles_letters_that_are_drawn_alike():
    found = exact_text("###.###.#.#\n.#..#.#.#.#\n.#..#.#.#.#\n.#..#.#..#.\n.#..###..#.")
    assert (found.text, found.fact.open_places[2]) == ("TOY", "YV")


def test_wide_letters_may_have_a_narrow_space():
    letters = [np.repeat(INK[:, at : at + 4], 2, axis=1) for at in (0, 5, 10, 15, 0, 5)]
    gaps = [1, 1, 4, 1, 1, 0]
    spaced = [np.pad(each, ((0, 0), (0, gap))) for each, gap in zip(letters, gaps, strict=True)]
    assert read(drawn(np.hstack(spaced))) == "FLA GFL"


@pytest.mark.parametrize("text", ["Tarsnip", "Emblem", "Zephyr", "Fathom"])
def test_a_first_row_that_only_looks_shifted_is_also_taken_as_it_is(text):
    art = "\n".join(map(str.rstrip, pyfiglet.figlet_format(text, "banner").split("\n")))
    assert read(art) == text
