"""The database and atomic files."""
