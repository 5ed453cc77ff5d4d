import shutil

import pytest


@pytest.fixture(scope="session")
def started_before(prepared, server, tmp_path_factory):
    """Makes a data folder whose static files are already collected, for a quicker start."""

    def data_dir():
        folder = shutil.copytree(prepared, tmp_path_factory.mktemp("started") / "data")
        shutil.copytree(server.data_dir / "static", folder / "static", dirs_exist_ok=True)
        return folder

    return data_dir
