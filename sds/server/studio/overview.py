"""The report on how the line is doing, as the studio's Overview shows it and hands it out."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from sds.reporting import page
from sds.reporting.compiling import compile_report
from sds.reporting.figures import Report
from sds.reporting.period import Period
from sds.server.studio.reloader import Reloader
from sds.server.studio.searching import PLAIN
from sds.store.log import CallLog

Words = Annotated[str, Query(pattern=PLAIN)]


def routes(log: CallLog, reloader: Reloader) -> APIRouter:
    router = APIRouter(prefix="/overview")

    def report(since: str, until: str) -> Report:
        application = reloader.application
        return compile_report(log, application, Period.asked_for(log, application, since, until))

    @router.get("")
    def show(since: Words = "", until: Words = "") -> dict[str, str]:
        return {"html": page.overview(report(since, until))}

    @router.get("/report.html")
    def download(studio: Words, since: Words = "", until: Words = "") -> Response:
        """Only the browser knows the studio's address, if a proxy stands between."""
        text = page.whole_page(report(since, until), studio)
        headers = {"content-disposition": 'attachment; filename="report.html"'}
        return Response(text, headers=headers, media_type="text/html")

    @router.get("/report.css")
    def style() -> Response:
        return Response(page.STYLE.read_bytes(), media_type="text/css")

    return router
