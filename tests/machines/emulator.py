"""Boots a card in qemu, with no network, and gives a root shell that the card itself lacks."""

import re
import socket
import subprocess
from base64 import b64encode
from contextlib import ExitStack

from tests.room.room import wait_until

BOOT_PARTITION = "8M"
# Emulation is far slower than a Pi, so systemd has to wait longer.
KERNEL_OPTIONS = (
    "systemd.debug_shell=hvc0 systemd.mask=serial-getty@hvc0.service "
    "systemd.default_device_timeout_sec=1800 systemd.default_timeout_start_sec=1800 "
    "systemd.service_watchdogs=no systemd.show_status=yes "
    "systemd.set_credential_binary=systemd.unit-dropin.hearth.service:"
    + b64encode(b"[Service]\nTimeoutStartSec=1h\n").decode()
)


class Emulator(ExitStack):
    """The card is left as it was. `lent` is a file, which appears as the disk /dev/vdb."""

    def __init__(self, card, lent, folder):
        super().__init__()
        boot = ["::kernel8.img", "::initramfs8", "::cmdline.txt"]
        subprocess.run(["mcopy", "-i", f"{card}@@{BOOT_PARTITION}", *boot, folder], check=True)
        options = f"{(folder / 'cmdline.txt').read_text().strip()} {KERNEL_OPTIONS}"
        machine = f"""
            -machine virt -cpu cortex-a72 -smp 2 -m 2G -display none -nodefaults -no-reboot
            -kernel kernel8.img -initrd initramfs8 -serial file:console.log -snapshot
            -drive if=virtio,format=raw,file={card} -drive if=virtio,format=raw,file={lent}
            -audiodev none,id=air -device intel-hda -device hda-duplex,audiodev=air
            -device i6300esb -watchdog-action none -device virtio-rng-pci
            -chardev socket,id=shell,path=shell,server=on,wait=off
            -device virtio-serial-pci -device virtconsole,chardev=shell
        """
        command = ["qemu-system-aarch64", *machine.split(), "-append", options]
        self.process = self.enter_context(subprocess.Popen(command, cwd=folder))
        self.callback(self.process.kill)
        wait_until((folder / "shell").exists, 120, "qemu")
        self._shell = self.enter_context(socket.socket(socket.AF_UNIX))
        self._shell.connect(str(folder / "shell"))

    def await_shell(self):
        self._read_to(r"# $")
        self._shell.sendall(b"exec env PS1= PS2= TERM=dumb SYSTEMD_PAGER= sh\n")
        self._read_to(r"SYSTEMD_PAGER= sh")
        self.run("stty -echo")

    def run(self, line):
        self._shell.sendall(f'echo "<$?"; ({line}) </dev/null 2>&1 | cat; echo ">$?"\n'.encode())
        return self._read_to(r"<0\n(.*)>0\n")[1].strip()

    def _read_to(self, pattern):
        text = ""
        while not (found := re.search(pattern, text, re.DOTALL)):
            piece = self._shell.recv(4096)
            assert piece, f"qemu has ended, after: {text}"
            text += piece.decode(errors="replace").replace("\r", "")
        return found
