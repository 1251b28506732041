"""Find, or else download and convert, the folder of a Whisper model."""

import sys
from pathlib import Path

from sds.errors import SdsError
from sds.support.cache import cached
from sds.support.downloads import download

SIZES = ("tiny", "base", "small")
ORIGINAL_FILES = ("config.json", "tokenizer.json", "model.safetensors")
CONVERTED_FILES = ("config.json", "tokenizer.json", "model.bin")
FORMAT = 1  # raise this when conversion changes


def converted_folder(model: str) -> Path:
    """The CTranslate2 folder for one of SIZES, or for a folder of the user's."""
    if model in SIZES:
        repository = f"openai/whisper-{model}"
        return cached("whisper", [FORMAT, repository], lambda into: _fetch(repository, into))
    folder = Path(model).expanduser()
    if _holds(folder, CONVERTED_FILES):
        return folder
    if _holds(folder, ORIGINAL_FILES):
        inputs = [FORMAT, identity(folder / "model.safetensors")]
        return cached("whisper", inputs, lambda into: _convert(folder, into))
    raise SdsError(
        f"'{model}' is not a Whisper model. Give one of {', '.join(SIZES)}, or a folder that holds "
        "config.json, tokenizer.json and either model.safetensors or CTranslate2's model.bin."
    )


def identity(file: Path) -> str:
    """Changes when the file does, and costs less than reading it."""
    status = file.stat()
    return f"{file.resolve()} {status.st_size} {status.st_mtime_ns}"


def _holds(folder: Path, files: tuple[str, ...]) -> bool:
    return all((folder / name).is_file() for name in files)


def _fetch(repository: str, into: Path) -> None:
    # The originals are four times the size, so they go with the cache's scratch folder.
    originals = into.with_name("originals")
    download(repository, ORIGINAL_FILES, originals)
    _convert(originals, into)


def _convert(source: Path, into: Path) -> None:
    from sds.speech.whisper.convert import convert

    print("Converting the Whisper model. This is done once.", file=sys.stderr)
    try:
        convert(source, into)
    except Exception as error:  # safetensors and tokenizers raise nothing narrower
        raise SdsError(
            f"{source}: could not convert this Whisper model ({error}). "
            "Check that its files are whole and that the disk has room."
        ) from error
