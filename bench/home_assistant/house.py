"""A real Home Assistant, whose demo devices are named as in the recordings.

Home Assistant's own Python runs this, with a folder for its files. It writes `tokens.json` there
once it is ready. Its front end is left out: only the API is wanted.
"""

import asyncio
import json
import logging
import socket
import sys
from datetime import timedelta
from pathlib import Path

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components.demo.media_player import DemoTVShowPlayer
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.helpers import area_registry, device_registry, entity_registry
from homeassistant.setup import async_setup_component

# The demo's entity, and the name and area that it gets. No other is exposed.
DEVICES = {
    "light.bed_light": ("Bed Light", "Bedroom"),
    "light.ceiling_lights": ("Standing Light", "Living Room"),
    "light.kitchen_lights": ("Counter Strip", "Kitchen"),
    "light.office_rgbw_lights": ("Desk Lamp", "Office"),
    "switch.decorative_lights": ("Kettle", "Kitchen"),
    "switch.ac": ("Egg Timer", "Kitchen"),
    "binary_sensor.movement_backyard": ("Back Gate", None),
    "fan.ceiling_fan": ("Ceiling Fan", "Bedroom"),
    "lock.front_door": ("Front Door", None),
    "cover.garage_door": ("Garage Door", "Garage"),
    "cover.hall_window": ("Hall Window", None),
    "valve.front_garden": ("Garden Tap", None),
    "climate.ecobee": ("EcoBee", "Living Room"),
    "climate.heatpump": ("Heat Pump", "Bedroom"),
    "sensor.outside_humidity": ("Outdoor Humidity", None),
    "media_player.lounge_room": ("TV", "Living Room"),
    "weather.demo_weather_south": ("New York", None),
    "scene.mood_lighting": ("Mood Lighting", None),
    "scene.welcome": ("Welcome", None),
    "script.party_time": ("Party Time", None),
    "script.let_the_dog_out": ("Let the Dog Out", None),
}


def action(name, entity):
    return {"action": name, "target": {"entity_id": entity}}


CONFIG = {
    "homeassistant": {},
    "http": {},
    "api": {},
    "websocket_api": {},
    "config": {},
    "search": {},
    "conversation": {},
    "demo": {},
    "scene": [
        {"id": "1", "name": "Mood Lighting", "entities": {"light.bed_light": "on"}},
        {"id": "2", "name": "Welcome", "entities": {"lock.front_door": "unlocked"}},
    ],
    "script": {
        "party_time": {"sequence": [action("light.turn_on", "light.ceiling_lights")]},
        "let_the_dog_out": {"sequence": [action("lock.unlock", "lock.front_door")]},
    },
    "automation": [
        {
            "triggers": [{"trigger": "conversation", "command": "open sesame"}],
            "actions": [action("lock.unlock", "lock.front_door")],
        }
    ],
}
OWN_SENTENCE = {
    "language": "en",
    "intents": {
        "HassTurnOff": {"data": [{"sentences": ["let them in"], "slots": {"name": "Front Door"}}]}
    },
}


async def start(folder):
    (folder / "custom_sentences/en").mkdir(parents=True)
    (folder / "custom_sentences/en/door.yaml").write_text(json.dumps(OWN_SENTENCE))
    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, CONFIG)
    await bootstrap.async_load_base_functionality(hass)
    await async_process_ha_core_config(hass, {"time_zone": "UTC", "unit_system": "metric"})
    # Without an id the demo's TV could be put in no area.
    DemoTVShowPlayer.unique_id = "tv"
    for domain in CONFIG:
        assert await async_setup_component(hass, domain, CONFIG), domain
    await hass.async_start()
    await hass.async_block_till_done()
    return hass


def furnish(hass):
    areas, devices = area_registry.async_get(hass), device_registry.async_get(hass)
    entities = entity_registry.async_get(hass)
    for entity_id, (name, room) in DEVICES.items():
        assert hass.states.get(entity_id), entity_id
        area = areas.async_get_or_create(room).id if room else None
        if entry := entities.async_get(entity_id):
            if entry.device_id and not entry.original_name:
                devices.async_update_device(entry.device_id, name_by_user=name, area_id=area)
            else:
                entities.async_update_entity(entity_id, name=name, area_id=area, aliases=[name])
        else:
            entity = hass.data[entity_id.partition(".")[0]].get_entity(entity_id)
            entity._attr_name = name
            entity.async_write_ha_state()
    for entity_id in hass.states.async_entity_ids():
        async_expose_entity(hass, "conversation", entity_id, entity_id in DEVICES)


async def token(hass, name, group):
    user = await hass.auth.async_create_user(name, group_ids=[group])
    kind = auth.models.TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
    refresh = await hass.auth.async_create_refresh_token(
        user, client_name=name, token_type=kind, access_token_expiration=timedelta(days=1)
    )
    return hass.auth.async_create_access_token(refresh)


async def main(folder):
    hass = await start(folder)
    furnish(hass)
    await hass.async_block_till_done()
    groups = {"admin": "system-admin", "user": "system-users"}
    tokens = {name: await token(hass, name, group) for name, group in groups.items()}
    (folder / "tokens.new").write_text(json.dumps(tokens))
    (folder / "tokens.new").rename(folder / "tokens.json")
    await asyncio.Event().wait()


if __name__ == "__main__":
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise SystemExit("Home Assistant searches its network. Give it one with only loopback.")
    logging.basicConfig(level=logging.CRITICAL)  # the demo misses ffmpeg and the like
    asyncio.run(main(Path(sys.argv[1])))
