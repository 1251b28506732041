import cProfile

import pytest

from benchmarks.checking import SHAPES, write
from sds.testing.checks import find_problems


def calls_to_check(app):
    with cProfile.Profile() as profile:
        problems = find_problems(app)
    return sum(entry.callcount for entry in profile.getstats()), problems


@pytest.mark.parametrize("mistakes", [False, True])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_work_grows_with_the_states_and_no_faster(tmp_path, shape, mistakes):
    small, _ = calls_to_check(write(tmp_path, shape, 200, mistakes))
    large, problems = calls_to_check(write(tmp_path, shape, 1200, mistakes))
    assert len(problems) >= 600 if mistakes else problems == []
    assert large < 7 * small
