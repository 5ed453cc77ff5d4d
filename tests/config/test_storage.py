from config.storage import collect


def test_static_files_are_collected_again_only_when_one_changes(settings, tmp_path):
    source = tmp_path / "source" / "site.css"
    source.parent.mkdir()
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source.parent], tmp_path / "static"
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = {"staticfiles": {"BACKEND": "config.storage.HashedStorage"}}

    source.write_text("old")
    collect()
    (copy,) = settings.STATIC_ROOT.glob("site.*.css")
    copy.unlink()
    collect()
    assert not copy.exists()

    source.write_text("new")
    collect()
    assert [copy.read_text() for copy in settings.STATIC_ROOT.glob("site.*.css")] == ["new"]
