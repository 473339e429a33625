"""`--report`: rescore saved runs and compare them. `--bench` ends the same way."""

import argparse
import secrets
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from rich import box
from rich.table import Table as RichTable
from rich.text import Text

from wot_tui import paths
from wot_tui.bench.analysis import analyse
from wot_tui.bench.folder import load_run
from wot_tui.bench.report.data import as_json, write_csv
from wot_tui.bench.report.page import write_page
from wot_tui.bench.report.tables import Table, legend, tables
from wot_tui.cli import output
from wot_tui.config.settings import Settings
from wot_tui.text.safe import visible


def run(args: argparse.Namespace, _settings: Settings) -> int:
    folders = list(dict.fromkeys(folder.expanduser().resolve() for folder in args.report))
    out = args.out or (folders[0] if len(folders) == 1 else new_folder("reports"))
    report(folders, out.expanduser().absolute(), args.json)
    return output.DONE


def new_folder(kind: str) -> Path:
    return paths.data_dir() / kind / f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def report(
    folders: Sequence[Path], out: Path, as_one_value: bool, error: str | None = None
) -> None:
    analysis = analyse([load_run(folder) for folder in folders])
    page: Path | None = out / "report.html"
    try:
        out.mkdir(parents=True, exist_ok=True)
        write_csv(analysis, out)
        write_page(analysis, out / "report.html")
    except OSError as fault:
        output.say(
            f"Cannot write the report in {out}: {fault.strerror}. Choose another --out.", "red"
        )
        page = None
    if as_one_value:
        output.print_json(as_json(analysis) | {"report": page and str(page), "error": error})
        return
    console = output.console()
    for table in tables(analysis):
        console.print(Text(f"\n{visible(table.title)}", "bold"), _laid_out(table))
        if table.note:
            console.print(table.note, style="dim")
    console.print("", *legend(analysis), sep="\n", style="dim")
    if page:
        output.say(f"Report: {page}", "cyan")


def _laid_out(table: Table) -> RichTable:
    laid = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for at, column in enumerate(table.columns):
        laid.add_column(
            column, justify="left" if at < table.text_columns else "right", overflow="fold"
        )
    for row in table.rows:
        laid.add_row(
            *(Text(visible(cell)) for cell in row), style="dim" if row[0][:1] == " " else ""
        )
    return laid
