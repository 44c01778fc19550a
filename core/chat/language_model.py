"""Which language model a turn gets. A private chat gets none that is not on this device."""

import os
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from core.chat.llm_providers.base import BaseProvider
from core.chat.llm_providers.plugin import PluginModel
from core.chat.turn import Turn
from core.config import Config
from core.credentials import Credentials
from core.engine import Engine, Unavailable
from core.plugin_host.providers import Offer, Providers
from core.plugin_host.settings import PluginSettings

NOT_LOCAL = "This chat is private, and my language model isn't on this device."


class LanguageModel:
    def __init__(
        self,
        shipped: Engine[BaseProvider],
        providers: Providers,
        settings: PluginSettings,
        credentials: Credentials,
        config: Config,
    ) -> None:
        self._shipped = shipped
        self._providers = providers
        self._settings = settings
        self._credentials = credentials
        self._config = config

    def get(self, turn: Turn) -> BaseProvider:
        plugin = self._providers.active("llm")
        model = PluginModel(plugin) if plugin else self._shipped.get(turn.cancel)
        local = plugin.offer.entry.is_local if plugin else _on_this_device(model.base_url)
        if turn.private and not local:
            raise Unavailable(NOT_LOCAL, NOT_LOCAL)
        return model

    def build(self, offer: Offer) -> Any:
        """A plugin's own settings go before Hearth's."""
        now, own, entry = self._config.current, self._settings.of(offer.plugin), offer.entry
        key = self._credentials.get_llm_api_key(entry.key) or os.environ.get(entry.api_key_env)
        # Hearth's own key goes only with Hearth's own address.
        shared = now.LLM_API_KEY if own.get("base_url") in (None, "", now.LLM_URL) else ""
        return offer.factory(
            {
                "provider": entry.key,
                "display_name": entry.display_name,
                "enabled": True,
                "base_url": own.get("base_url") or now.LLM_URL,
                "model": own.get("model") or now.remote_model,
                "api_key": own.get("api_key") or key or shared,
            }
        )


def _on_this_device(url: str) -> bool:
    host = urlsplit(url).hostname or "localhost"
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
