class PretendSystemd:
    """With `folder` as the whole PATH, nothing can reach the real one."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        (folder / "asked").touch()
        self.answer("systemctl", f"shift; echo \"$@\" >>'{folder}/asked'")
        self.answer("timedatectl", "echo no")

    @property
    def asked(self):
        return (self.folder / "asked").read_text().splitlines()

    def answer(self, program, script):
        (self.folder / program).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / program).chmod(0o755)
