import pytest
from django.core.exceptions import ImproperlyConfigured

from config.data_dir import open_data_dir, secret_key


def test_a_missing_folder_is_made_private(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_DATA_DIR", str(tmp_path / "new" / "data"))
    assert open_data_dir() == tmp_path / "new" / "data"
    assert open_data_dir().stat().st_mode & 0o077 == 0


def test_an_unwritable_folder_is_refused(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PARLOUR_DATA_DIR", str(tmp_path / "file" / "data"))
    with pytest.raises(ImproperlyConfigured, match=r"^Can't write to the data folder .*file.data"):
        open_data_dir()


def test_each_folder_keeps_a_private_secret_key_of_its_own(tmp_path, tmp_path_factory):
    key = secret_key(tmp_path)
    assert secret_key(tmp_path) == key != secret_key(tmp_path_factory.mktemp("another"))
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_a_secret_key_that_was_left_empty_is_made_again(tmp_path):
    (tmp_path / "secret-key").touch()
    assert len(secret_key(tmp_path)) >= 50


def test_a_secret_key_that_cannot_be_read_is_refused(tmp_path):
    (tmp_path / "secret-key").mkdir()
    with pytest.raises(ImproperlyConfigured, match=r"^Can't use the secret key .*secret-key: "):
        secret_key(tmp_path)
