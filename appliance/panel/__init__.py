"""The LED and the button."""
