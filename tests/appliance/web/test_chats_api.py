import pytest

from tests.chatting import PASSPHRASE, holding, quick_argon  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_argon")


def heard(response):
    return [turn["heard"] for turn in response.json()["turns"]]


def test_past_turns_stay_out_of_a_browsers_cache(http):
    http.post("/api/chat", json={"text": "what time is it"})

    reply = http.get("/api/turns")

    assert (heard(reply), reply.headers["Cache-Control"]) == (["what time is it"], "no-store")


@pytest.mark.parametrize("name", ["a/b", "..", "50% + more?&#", "active", "Crème 🍮"])
def test_a_chat_of_any_name_can_be_used_from_creation_to_deletion(http, name):
    chat, renamed = {"chat": name}, {"chat": f"{name}/2"}
    assert http.post("/api/chats", json={"name": name}).status_code == 201
    http.put("/api/chats/active", json={"name": name})
    http.patch("/api/chats/settings", params=chat, json={"recall": False})
    http.post("/api/chat", json={"text": "what time is it"})
    assert heard(http.get("/api/chats/turns", params=chat)) == ["what time is it"]

    http.put("/api/chats/name", params=chat, json={"name": renamed["chat"]})
    http.delete("/api/chats/turns", params=renamed)
    listing = http.get("/api/chats").json()
    assert (listing["active"], listing["vault"]) == (renamed["chat"], "absent")
    assert listing["chats"][1]["settings"] == {"recall": False}
    assert heard(http.get("/api/chats/turns", params=renamed)) == []

    assert len(http.delete("/api/chats", params=renamed).json()["chats"]) == 1


def test_a_bad_request_is_told_why(http):
    for method, path, body, status, reason in [
        ("DELETE", "/api/chats?chat=attic", None, 404, "no such chat"),
        ("GET", "/api/chats/turns?chat=attic", None, 404, "no such chat"),
        ("DELETE", "/api/chats/turns?chat=attic", None, 404, "no such chat"),
        ("PUT", "/api/chats/active", {"name": "attic"}, 404, "no such chat"),
        ("PUT", "/api/chats/name?chat=attic", {"name": "den"}, 404, "no such chat"),
        ("PUT", "/api/chats/private?chat=attic", {"private": True}, 404, "no such chat"),
        ("PATCH", "/api/chats/settings?chat=attic", {}, 404, "no such chat"),
        ("PATCH", "/api/chats/settings?chat=kitchen", [], 400, "object"),
        ("DELETE", "/api/chats", None, 400, "chat"),
        ("POST", "/api/chat", {"text": " ", "chat": "den"}, 400, "empty"),
        ("DELETE", "/api/chats?chat=kitchen", None, 400, "can't be deleted"),
        ("GET", "/api/chats/turns?chat=kitchen&count=0", None, 400, "count"),
        ("POST", "/api/chats", {"name": "Kitchen"}, 409, "already"),
        ("POST", "/api/chats", {"name": "den", "privat": True}, 400, "privat"),
        ("POST", "/api/chats", {"name": "den", "private": True}, 400, "no vault"),
        ("POST", "/api/vault/unlock", {"passphrase": PASSPHRASE}, 400, "no vault"),
        ("POST", "/api/vault", {"passphrase": "short"}, 400, "at least 8"),
    ]:
        response = http.request(method, path, json=body)
        assert (response.status_code, reason in response.json()["detail"]) == (status, True), path
    assert len(http.get("/api/chats").json()["chats"]) == 1


def test_a_private_chat_is_shown_only_while_the_vault_is_open(http, tmp_path):
    chat, turn = {"chat": "zebra"}, {"text": "what time is it", "chat": "zebra"}
    http.post("/api/chat", json=turn)
    assert http.post("/api/vault", json={"passphrase": PASSPHRASE}).json() == {"state": "unlocked"}
    assert http.put("/api/chats/private", params=chat, json={"private": True}).json()["private"]
    http.post("/api/chat", json=turn)
    assert heard(http.get("/api/turns")) == []

    assert http.post("/api/vault/lock").json() == {"state": "locked"}
    assert "zebra" not in http.get("/api/chats").text
    assert http.get("/api/chats/turns", params=chat).status_code == 404
    assert http.post("/api/chat", json=turn).status_code == 400
    assert holding(tmp_path, "zebra") == []

    http.put("/api/vault/passphrase", json={"passphrase": PASSPHRASE, "new": "a new passphrase"})
    http.post("/api/vault/lock")
    http.post("/api/vault/unlock", json={"passphrase": "a new passphrase"})
    http.put("/api/chats/private", params=chat, json={"private": False})
    assert len(heard(http.get("/api/turns"))) == 2


def test_wrong_passphrases_are_told_how_long_to_wait(http):
    http.post("/api/vault", json={"passphrase": PASSPHRASE})

    tries = [http.post("/api/vault/unlock", json={"passphrase": "wrong"}) for _ in range(4)]

    assert [response.status_code for response in tries] == [403, 403, 403, 429]
    assert tries[-1].headers["Retry-After"] == "5"
