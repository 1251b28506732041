"""Replay dialogs: how well an application routes them, and what an edit would change."""

from sds.evaluation.replay.page import write_page
from sds.evaluation.replay.report import Limits, Report, write_sheet
from sds.evaluation.replay.running import replay

__all__ = ["Limits", "Report", "replay", "write_page", "write_sheet"]
