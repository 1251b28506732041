"""Pipecat's Smart Turn, run from the folder in which Pipecat is installed."""

from pathlib import Path
from runpy import run_path

import numpy as np
import onnxruntime

from sds.speech.engines import RATE, Samples

WINDOW = 8 * RATE


class SmartTurn:
    def __init__(self, pipecat: Path) -> None:
        folder, options = pipecat / "audio/turn/smart_turn", onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(max(folder.glob("data/*.onnx")), options)
        features = run_path(str(folder / "_whisper_features.py"))
        self._features = features["compute_whisper_log_mel_features"]

    def probability(self, speech: Samples) -> float:
        """That the turn is over."""
        window = np.pad(speech[-WINDOW:], (max(WINDOW - len(speech), 0), 0))
        features = self._features(window, do_normalize=True)[np.newaxis]
        return self._model.run(None, {"input_features": features})[0].item()
