import subprocess

from tests.running import HEARTH


def test_a_backup_goes_through_pipes_or_files_and_overwrites_nothing(owner, tmp_path):
    (secret := tmp_path / "secret").write_text("\ufeffcorrect horse\r\n")
    sealed = ("--passphrase-file", secret)
    piped = subprocess.run([*HEARTH, "backup", "-"], env=owner.env, capture_output=True).stdout
    file = owner.output("backup", tmp_path, *sealed)
    assert "never overwrites" in owner.refusal("backup", file)
    (owner.user / "settings.json").write_text('{"VOLUME": 5}')

    assert "damaged" in owner.refusal("restore", "-", stdin=piped[:-9])
    assert "VOLUME" in (owner.user / "settings.json").read_text()
    owner.output("restore", "-", stdin=piped)
    assert "VOLUME" not in (owner.user / "settings.json").read_text()

    password = (owner.user / "password").read_bytes()
    (owner.user / "password").unlink()
    secret.write_text("correct horse")
    owner.output("restore", file, *sealed)
    assert (owner.user / "password").read_bytes() == password
