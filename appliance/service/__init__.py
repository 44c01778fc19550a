"""Builds every part and wires them, in three layers: the only place that knows them all."""

from appliance.service.abilities import Abilities
from appliance.service.appliance import Appliance
from appliance.service.mind import Mind

__all__ = ["Abilities", "Appliance", "Mind"]
