"""Fetch models once, and never touch the network for what is already here."""

from collections.abc import Sequence
from pathlib import Path

from sds.cache import cached
from sds.errors import SdsError


def hub_files(repository: str, files: Sequence[str]) -> Path:
    """A folder that holds these files of a Hugging Face repository."""
    return cached("models", [repository, *files], lambda into: download(repository, files, into))


def download(repository: str, files: Sequence[str], into: Path) -> None:
    """Download into a folder, showing size and progress on standard error."""
    from huggingface_hub import hf_hub_download

    try:
        for name in files:
            hf_hub_download(repository, name, local_dir=into)
    except Exception as error:
        raise SdsError(
            f"Could not download {repository} from huggingface.co ({error}). "
            "Check the network and run the command again; nothing broken was kept."
        ) from error
