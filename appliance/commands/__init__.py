"""The work behind each `hearth` command."""
