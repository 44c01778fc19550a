import pytest

from core.plugin_host.state import PluginStates


def test_values_are_there_after_a_restart(tmp_path):
    state = PluginStates(tmp_path).of("sample")
    state.save("gone", 1)
    state.delete("gone")
    state.update_with_lock("count", lambda count: count + 1, 41)

    assert PluginStates(tmp_path).of("sample").all() == {"count": 42}


def test_a_value_that_cannot_be_stored_changes_nothing(tmp_path):
    state = PluginStates(tmp_path).of("sample")
    state.save("kept", 1)

    with pytest.raises(TypeError):
        state.save("kept", object())

    assert state.all() == PluginStates(tmp_path).of("sample").all() == {"kept": 1}


def test_a_damaged_file_is_set_aside(tmp_path):
    (tmp_path / "sample.json").write_text('{"half')

    assert PluginStates(tmp_path).of("sample").all() == {}
    assert [path.read_text() for path in tmp_path.iterdir()] == ['{"half']
