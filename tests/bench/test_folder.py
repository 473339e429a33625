import pytest

from wot_tui.bench.folder import load_run
from wot_tui.errors import InputError


@pytest.mark.parametrize(
    ("manifest", "said"),
    [
        ('{"version": 99}', "a newer wot-tui"),
        ('{"version": 2, "settings": {}}', "is damaged"),
        ('{"version": 2, "settings": []}', "is damaged"),
        ('{"version": 2, "sett', "is damaged"),
    ],
)
def test_a_manifest_that_cannot_be_used_says_why(tmp_path, manifest, said):
    (tmp_path / "run.json").write_text(manifest)
    with pytest.raises(InputError, match=said):
        load_run(tmp_path)
