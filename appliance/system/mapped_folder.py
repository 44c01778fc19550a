"""An ID-mapped mount, by mount_setattr(2): Debian 12's `mount` can't make one."""

import ctypes
import os
import struct
import subprocess
from pathlib import Path
from pwd import struct_passwd as User  # noqa: N812

_CLONE_NEWNS = 0x20000
_MS_REC_SLAVE = 0x4000 | 0x80000
_AT_FDCWD, _AT_EMPTY_PATH, _AT_RECURSIVE = -100, 0x1000, 0x8000
_OPEN_TREE_CLONE = 1
_MOUNT_ATTR_NOSUID, _MOUNT_ATTR_IDMAP = 2, 0x100000
_MOVE_MOUNT_F_EMPTY_PATH = 4


def show_as_owned_by(folder: Path, owner: User, other: User) -> None:
    """To this process and its children, `owner`'s files there are `other`'s, and the reverse."""
    path, flags = bytes(folder), _MOUNT_ATTR_IDMAP | _MOUNT_ATTR_NOSUID
    _call("unshare", _CLONE_NEWNS)
    _call("mount", None, b"/", None, ctypes.c_ulong(_MS_REC_SLAVE), None)
    tree = _call("open_tree", _AT_FDCWD, path, _OPEN_TREE_CLONE | _AT_RECURSIVE | os.O_CLOEXEC)
    attributes = struct.pack("4Q", flags, 0, 0, _mapping(owner, other))
    size = ctypes.c_size_t(len(attributes))
    _call("mount_setattr", tree, b"", _AT_EMPTY_PATH | _AT_RECURSIVE, attributes, size)
    _call("move_mount", tree, b"", _AT_FDCWD, path, _MOVE_MOUNT_F_EMPTY_PATH)
    os.chdir(Path.cwd())  # it may be inside, under the new mount


def _mapping(owner: User, other: User) -> int:
    """The kernel takes a mapping as a user namespace, which needs a process to make it."""
    command = ["unshare", "--user", "sh", "-c", "echo && exec cat"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout
        holder.stdout.readline()
        process = Path(f"/proc/{holder.pid}")
        (process / "uid_map").write_text(f"{owner.pw_uid} {other.pw_uid} 1")
        (process / "gid_map").write_text(f"{owner.pw_gid} {other.pw_gid} 1")
        return os.open(process / "ns/user", os.O_RDONLY)


def _call(function: str, *arguments: object) -> int:
    result: int = getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result
