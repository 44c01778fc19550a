from appliance.audio.devices import Device, Role, candidates, worth_offering


def pi(card):
    """What PortAudio lists on a Pi whose USB speakerphone is card number `card`, or absent."""
    labels = [
        ("vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:5,0)", 0, 8),
        ("default", 32, 32),
        ("dmix", 0, 2),
    ]
    labels.append(("bcm2835 Headphones: - (hw:6,0)", 0, 8))
    if card is not None:
        labels.insert(card, (f"Jabra SPEAK 410 USB: Audio (hw:{card},0)", 1, 2))
    return [Device(index, *label, 48_000) for index, label in enumerate(labels)]


def test_a_speakerphone_is_preferred_to_hdmi_and_the_default():
    chosen = [candidates(pi(2), role, "", None)[0].name for role in Role]

    assert chosen == ["Jabra SPEAK 410 USB: Audio"] * 2


def test_the_owner_is_offered_cards_and_not_alsas_aliases():
    names = ["Jabra SPEAK 410 USB: Audio", "sysdefault", "surround51", "dmix", "pulse", "default"]

    assert worth_offering(names) == ["Jabra SPEAK 410 USB: Audio", "pulse", "default"]


def test_a4_a_named_device_is_found_when_the_cards_change_order():
    stored = candidates(pi(1), Role.MICROPHONE, "", None)[0].label

    assert [device.index for device in candidates(pi(3), Role.MICROPHONE, stored, None)] == [3]
    assert [device.index for device in candidates(pi(0), Role.SPEAKER, "jabra", None)] == [0]


def test_an_unplugged_speaker_is_not_replaced_by_an_empty_socket():
    last = candidates(pi(1), Role.SPEAKER, "", None)[0]

    assert candidates(pi(None), Role.SPEAKER, "", last) == []
    assert candidates(pi(None), Role.SPEAKER, "jabra", None) == []


def test_a_desktops_own_sound_chip_is_left_to_its_sound_server():
    devices = [
        Device(0, "HDA Intel PCH: ALC892 Analog (hw:0,0)", 2, 2, 48_000),
        Device(1, "default", 32, 32, 44_100),
    ]

    assert candidates(devices, Role.MICROPHONE, "", None)[0].name == "default"


def test_a_card_that_is_plugged_in_later_replaces_the_headphone_jack():
    jack = candidates(pi(None), Role.SPEAKER, "", None)[0]

    assert jack.name.startswith("bcm2835")
    assert candidates(pi(1), Role.SPEAKER, "", jack)[0].name.startswith("Jabra")
