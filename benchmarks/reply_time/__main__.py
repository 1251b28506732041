"""Time replies, from the true end of speech to the first audible sample, beside two peers.

Real recordings are streamed in real time to one system after another; common.py credits them.
The default run takes about 9 minutes, on a machine that should be doing nothing else.
"""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import HALVES, argument_parser
from benchmarks.reply_time import chart, peers, report
from benchmarks.reply_time.clips import FOLDERS, Recording, choose
from benchmarks.reply_time.figures import (
    MOST_IDLE,
    OURS,
    PIPECAT,
    PIPECAT_TINY,
    SPHINX,
    Check,
    Results,
)
from benchmarks.reply_time.ours import Ours
from benchmarks.reply_time.shop import Shop
from sds.support.processors import use_every_processor

SYSTEMS: dict[str, Callable[[Shop], AbstractContextManager[Ours | peers.Peer]]] = {
    OURS: lambda shop: nullcontext(Ours(shop)),
    SPHINX: peers.pocketsphinx,
    PIPECAT_TINY: partial(peers.pipecat, size="tiny"),
    PIPECAT: partial(peers.pipecat, size="base"),
}


def system(text: str) -> tuple[str, int | None]:
    name, _, most = text.partition(":")
    if name not in SYSTEMS or (most and int(most) < 1):
        raise ValueError(text)
    return name, int(most) if most else None


def parse_options() -> argparse.Namespace:
    parser = argument_parser(__doc__)
    parser.add_argument("--half", choices=(*HALVES, "all"), default="held-out")
    parser.add_argument(
        "--clips",
        type=int,
        nargs=3,
        default=(14, 9, 8),
        metavar=("YES_NO", "DIGITS", "OPEN"),
        help="how many of each kind; 0 leaves a kind out",
    )
    parser.add_argument(
        "--systems",
        type=system,
        nargs="+",
        default=[system(name) for name in SYSTEMS],
        metavar="NAME[:N]",
        help=f"any of {', '.join(SYSTEMS)}; with N, it gets at most that many clips of each kind",
    )
    parser.add_argument(
        "--chart", type=Path, help="an SVG file to write, as docs/design/reply-time.svg"
    )
    parser.add_argument("--verbose", action="store_true", help="show slow, wrong and cut-off turns")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.clips) < 0 or not any(options.clips):
        parser.error("--clips takes three counts, not all 0")
    return options


def measure(
    shop: Shop, recordings: dict[str, list[Recording]], options: argparse.Namespace
) -> tuple[Results, list[Check]]:
    results: Results = {kind: {} for kind in recordings}
    others = []
    warm_up = choose(options.data, next(iter(recordings)), "tuning", 1)[0]
    for name, most in dict(options.systems).items():
        print(f"Calling {name}.", file=sys.stderr)
        with SYSTEMS[name](shop) as running:
            running.answer(warm_up)
            turns = [recording for each in recordings.values() for recording in each[:most]]
            for recording in turns:
                exchange = running.answer(recording)
                is_right = exchange.seconds is not None and shop.is_right(recording, exchange.words)
                results[recording.kind].setdefault(name, []).append((exchange, is_right))
                if options.verbose:
                    report.print_if_faulty(name, exchange, is_right)
            if isinstance(running, Ours):
                idle = running.idle_share()
                others.append(Check("idle listening, as a share of a core", idle, MOST_IDLE))
    return results, others


def main() -> None:
    options = parse_options()
    use_every_processor()  # as `sds talk` and the peers do
    recordings = {
        kind: choose(options.data, kind, options.half, count)
        for kind, count in zip(FOLDERS, options.clips, strict=True)
        if count
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(SDS_HOME=folder, SDS_DATABASE="")  # a log of its own
        results, others = measure(Shop(options.data, Path(folder)), recordings, options)
    (report.print_json if options.json else report.print_table)(results, others)
    if options.chart:
        chart.draw(results, options.chart)


if __name__ == "__main__":
    main()
