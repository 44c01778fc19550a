"""A wake phrase of the owner's own: learnt on the device, or trained elsewhere and uploaded."""
