"""Run the sds command without the seconds that a new process takes to load its models."""

import gc
import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from sds import cli


def sds(*arguments, lines=()):
    """An exception that a user would see as a traceback fails the test."""
    command, thresholds = ["sds", *map(str, arguments)], gc.get_threshold()
    typed = io.StringIO("".join(f"{line}\n" for line in lines))
    try:
        with (
            patch.multiple(sys, argv=command, stdin=typed),
            patch.dict(os.environ),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as errors,
            pytest.raises(SystemExit) as exit_,
        ):
            cli.main()
    finally:
        gc.set_threshold(*thresholds)
    return CompletedProcess(command, exit_.value.code, out.getvalue(), errors.getvalue())
