"""Where the game keeps its files."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from engine.errors import SetupError

DataDirOption = Annotated[Path | None, typer.Option(help="The board's data folder.", metavar="DIR")]


def usual_data_dir() -> Path:
    return user_data_path("whirling-disk", appauthor=False)


def chosen_data_dir(context: typer.Context, named: Path | None) -> Path:
    """`--data-dir` may come before a command's name or after it."""
    folder = Path(named or context.find_root().params.get("data_dir") or usual_data_dir())
    if folder.exists() and not folder.is_dir():
        raise SetupError(f"{folder} is a file; --data-dir takes the folder")
    return folder
