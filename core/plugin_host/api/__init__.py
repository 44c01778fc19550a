"""The objects that plugins are handed. Their members are fixed: see docs/plugin-api.md."""
