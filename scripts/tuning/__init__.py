"""Rebuild the updates to the downloaded encoder. Unlike sds itself, this needs torch."""
