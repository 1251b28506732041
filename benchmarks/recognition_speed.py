"""Time recognition beside stock faster-whisper: the same model, clips and threads, in turn.

sds is timed from samples to interpretation, so voice detection and understanding count against it.
faster-whisper is told the language, which saves it a pass. Noise is left out, since sds would skip
it for next to nothing. common.py credits the recordings.
"""

import time
from collections.abc import Callable
from functools import partial

from common import APPLICATION, argument_parser, read_clips
from faster_whisper import WhisperModel

import sds
from sds.speech.engines import Samples
from sds.speech.whisper.folders import converted_folder
from sds.support.processors import threads

EXPECTATIONS = {
    "yes-no": "yes-no",
    "phone-digits": "digits",
    "digit-strings": "digits",
    "coffee": None,
}

Recognise = Callable[[Samples], object]


def total_times(
    contenders: dict[str, Recognise], clips: list[Samples], clock: Callable[[], float]
) -> dict[str, float]:
    for recognise in contenders.values():
        recognise(clips[0])  # to warm up
    totals = dict.fromkeys(contenders, 0.0)
    for samples in clips:
        for name, recognise in contenders.items():
            start = clock()
            recognise(samples)
            totals[name] += clock() - start
    return totals


def print_times(title: str, totals: dict[str, float], clips: int) -> None:
    cells = [f"{name} {1000 * total / clips:5.0f} ms" for name, total in totals.items()]
    ratios = [f"{totals['sds'] / total:.2f} of {name}" for name, total in list(totals.items())[1:]]
    print(f"{title:14}", *cells, *ratios, sep="  ", flush=True)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--model", default="base", help="tiny, base, small or a folder")
    parser.add_argument("--clips", type=int, default=20, help="how many to take from each set")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is not idle")
    options = parser.parse_args()
    clock = time.process_time if options.cpu_time else time.perf_counter

    agent = sds.load(APPLICATION, asr=f"whisper:{options.model}")
    folder = str(converted_folder(options.model))
    stock = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=threads())

    def stock_text(samples: Samples, **settings: int) -> str:
        segments, _ = stock.transcribe(samples, language="en", **settings)
        return "".join(segment.text for segment in segments)

    print(f"Mean time for a clip on {threads()} thread(s); the target is 0.25 of stock or less.")
    rows = []
    for name, expect in EXPECTATIONS.items():
        spoken = [clip for clip in read_clips(options.data, name) if clip.labels[0] != "noise"]
        clips = [spoken[at * len(spoken) // options.clips] for at in range(options.clips)]
        contenders: dict[str, Recognise] = {
            "sds": partial(agent.understand, expect=expect),
            "stock": stock_text,
            "beam_size=1": partial(stock_text, beam_size=1),
        }
        rows.append(total_times(contenders, [clip.samples() for clip in clips], clock))
        print_times(name, rows[-1], options.clips)
    overall = {name: sum(row[name] for row in rows) for name in rows[0]}
    print_times("all", overall, options.clips * len(rows))


if __name__ == "__main__":
    main()
