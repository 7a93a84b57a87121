"""Programs that some tests need and a contributor's machine may lack."""

import os
import shutil

import pytest


def missing(reason):
    """Skip the test; but CI installs everything, so there the lack is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI must skip nothing")
    pytest.skip(reason)


def need_program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    return missing(f"{names[0]} is not installed")
