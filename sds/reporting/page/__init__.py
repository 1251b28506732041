"""The report in HTML: one file that needs no other, or the body of the studio's Overview."""

from functools import cache
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sds.authoring.diagnostics import printable
from sds.errors import SdsError
from sds.reporting import wording
from sds.reporting.figures import Report
from sds.reporting.page import plots
from sds.reporting.tally import Filter

MARK = '<meta name="generator" content="sds report">'
STYLE = Path(__file__).with_name("report.css")


def whole_page(report: Report, studio: str) -> str:
    """Its figures link to the studio at this address."""
    return _render("page.html", report, studio_address(studio), mark=MARK)


def overview(report: Report) -> str:
    return _render("report.html", report, studio="")


def studio_address(given: str) -> str:
    """Without its query, which may hold a token, since the page may be sent on."""
    try:
        parts = urlsplit(given)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise SdsError(f"{given[:80]!r} is not an address such as https://line.example.com.")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}/"


def _render(template: str, report: Report, studio: str, mark: str = "") -> str:
    def address(query: Filter, page: str = "calls") -> str:
        fields = {k: str(v).lower() if isinstance(v, bool) else v for k, v in query.items()}
        return f"{studio}#{page}?{urlencode(fields, doseq=True)}"

    return (
        _environment()
        .get_template(template)
        .render(
            report=report,
            wording=wording,
            plots=plots,
            studio=studio,
            mark=mark,
            address=address,
            call_at=lambda call_id: f"{studio}#call/{quote(call_id, safe='')}",
        )
    )


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Controls and direction marks could disguise the words around them.
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
