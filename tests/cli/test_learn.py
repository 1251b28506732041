import json

import sds as package
from tests.cli.in_process import sds
from tests.learning.teaching import LOST, PURSE, teach


def test_learn_list_compare_and_roll_back():
    teach(package.load("bank"), PURSE, "yes")

    learned = sds("learn", "bank")

    assert learned.returncode == 0, learned.stderr
    assert f"confirmed as {LOST} in 4 calls" in learned.stdout
    assert learned.stdout.endswith("Version 1 is live, for new calls.\n")
    assert "transfer you" in sds("talk", "bank", "--text", lines=[PURSE]).stdout
    compared = json.loads(sds("learn", "bank", "--compare", "0", "1", "--json").stdout)
    assert compared["comparison"]["tests"]["after"] == compared["comparison"]["tests"]["count"] > 0
    assert sds("learn", "bank", "--rollback").stdout == "Version 0 is live, for new calls.\n"
    listed = sds("learn", "bank", "--list", "--json").stdout.splitlines()
    assert [json.loads(line)["state"] for line in listed] == ["live", "retired"]


def test_wrong_use():
    assert sds("learn", "bank", "--list", "--rollback").returncode == 2
    unknown = sds("learn", "bank", "--use", "7")
    assert (unknown.returncode, "no version 7" in unknown.stderr) == (1, True)
