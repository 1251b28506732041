"""sds calls: list, show, label, export and delete logged calls."""

from typing import Any

import typer
from typer.core import TyperGroup

from sds.cli.calls import browse, erase, export, label, writes


class _ListsByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_plain = not args or (args[0].startswith("-") and args[0] != "--help")
        return super().parse_args(ctx, ["list", *args] if is_plain else args)


calls = typer.Typer(
    cls=_ListsByDefault,
    help="List, show, label, export and delete logged calls. By itself, it lists them.",
)
calls.command("list")(browse.list_)
for command in (browse.show, label.label, export.export, erase.delete):
    calls.command()(command)
for command in (writes.writes, writes.settle, erase.scrub):
    calls.command()(command)
