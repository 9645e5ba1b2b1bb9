"""`whirling-disk puzzles`: see the bundled packs, and check a list before the party."""

import typer

from puzzles import bundled_packs

app = typer.Typer(help="See the bundled packs, or check your own list.", no_args_is_help=True)


@app.command("list")
def list_packs() -> None:
    """Show the bundled packs."""
    for name, puzzles in bundled_packs().items():
        typer.echo(f"{name}: {len(puzzles)}")
