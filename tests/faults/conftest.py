import pytest

from sds.support import paths


@pytest.fixture
def bare_cache(build, tmp_path_factory, monkeypatch):
    """A cache with no classifier, but with what takes long to make: the encoder."""
    build()
    shared, bare = paths.cache(), tmp_path_factory.mktemp("cache")
    (bare / "encoders").symlink_to(shared.resolve() / "encoders")
    monkeypatch.setenv("SDS_CACHE", str(bare))
    return bare
