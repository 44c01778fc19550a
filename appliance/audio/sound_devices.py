"""The microphone and the speaker, joined to each other and kept open."""

from collections.abc import Callable

from appliance.audio.device_supervisor import DeviceSupervisor
from appliance.audio.devices import Role
from appliance.audio.echo_tape import EchoTape
from appliance.audio.microphone import Frames, Microphone
from appliance.audio.mixer import Mixer
from appliance.audio.self_test import SelfTest
from appliance.audio.speaker import Speaker
from core.base.faults import Faults
from core.settings.config import Config


def sound_devices(
    mixer: Mixer,
    on_frames: Callable[[Frames], None],
    resting: Callable[[], bool],
    config: Config,
    faults: Faults,
    echo_tape: EchoTape | None = None,
) -> tuple[dict[Role, DeviceSupervisor], SelfTest]:
    def idle() -> bool:
        return resting() and not microphone.is_taped

    microphone: Microphone = Microphone(on_frames, idle, faults, echo_tape)
    speaker = Speaker(mixer, microphone.expect_echo, idle)
    supervisors = {
        role: DeviceSupervisor(role, connect, config, faults)
        for role, connect in zip(Role, (microphone.connect, speaker.connect), strict=True)
    }
    return supervisors, SelfTest(mixer, microphone, supervisors, config)
