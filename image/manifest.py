"""Writes the file through which Raspberry Pi Imager offers Wi-Fi and user set-up for an image.

Usage: manifest.py CARD.img IMAGE.img.xz URL-OF-ITS-FOLDER, where an empty URL means this machine.
"""

import hashlib
import json
import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

ICON = Path(__file__).resolve().parents[1] / "appliance/web/static/icon.svg"
BOARDS = {"pi5-64bit": "Raspberry Pi 5", "pi4-64bit": "Raspberry Pi 4"}


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_manifest(card: Path, image: Path, folder_url: str) -> Path:
    name, digest = image.name.removesuffix(".img.xz"), sha256(image)
    folder_url = folder_url.rstrip("/") or image.resolve().parent.as_uri()
    shutil.copyfile(ICON, image.with_name("hearth.svg"))
    system = {
        "name": name.replace("hearth-", "Hearth "),
        "description": "A kitchen voice assistant, on Raspberry Pi OS Lite (64-bit)",
        "icon": f"{folder_url}/hearth.svg",
        "url": f"{folder_url}/{quote(image.name)}",
        "extract_size": card.stat().st_size,
        "extract_sha256": sha256(card),
        "image_download_size": image.stat().st_size,
        "image_download_sha256": digest,
        "release_date": f"{datetime.now(UTC):%Y-%m-%d}",
        "devices": list(BOARDS),
        "init_format": "cloudinit-rpi",
    }
    devices = [{"name": board, "tags": [tag]} for tag, board in BOARDS.items()]
    manifest = image.with_name(f"{name}.rpi-imager-manifest")
    listing = {"imager": {"devices": devices}, "os_list": [system]}
    manifest.write_text(json.dumps(listing, indent=2) + "\n")
    image.with_name(f"{image.name}.sha256").write_text(f"{digest}  {image.name}\n")
    return manifest


if __name__ == "__main__":
    card, image, folder_url = sys.argv[1:]
    print(f"Open {write_manifest(Path(card), Path(image), folder_url)} with Raspberry Pi Imager.")
