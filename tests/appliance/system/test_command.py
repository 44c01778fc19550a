from pathlib import Path

import pytest

from appliance.system.command import bring_in, names_files


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ask --audio=q.wav", True),
        ("ask the time --out a.wav", True),
        ("backup", True),
        ("people import a.vcf", True),
        ("plugin dev mine", True),
        ("config set LLM_MODEL mine.gguf", True),
        ("config set LLM_MODEL owner/repo/theirs.gguf", False),
        ("ask backup", False),
        ("plugin enable backup", False),
        ("doctor", False),
        ("", False),
    ],
)
def test_only_a_command_that_names_files_runs_as_the_caller(line, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.gguf").touch()

    assert names_files(line.split()) is expected


@pytest.mark.parametrize(
    "files", [["a.onnx", "a.onnx.json"], ["a-00001-of-00002.gguf", "a-00002-of-00002.gguf"]]
)
def test_a_model_is_brought_in_with_the_files_that_it_needs(tmp_path, files):
    for name in (*files, "a-diary.txt"):
        (tmp_path / name).write_text(name)

    copy = bring_in(tmp_path / files[0], tmp_path / "models")

    assert {file.name: file.read_text() for file in copy.parent.iterdir()} == {n: n for n in files}
    assert bring_in(copy, tmp_path / "models") == copy
