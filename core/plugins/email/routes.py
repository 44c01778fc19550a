"""For the settings page: the accounts, and a test of one that sends nothing."""

from typing import Any

from core import hearth

from .smtp import Session, is_set_up


def get_accounts(credentials: Any, **_: object) -> dict[str, Any]:
    accounts = credentials.list_email_accounts()
    return {"accounts": [account | {"name": account["scope"]} for account in accounts]}


def try_account(body: dict[str, Any], credentials: Any, **_: object) -> dict[str, Any]:
    account = credentials.get_email_account(str(body.get("scope") or "default"))
    if not is_set_up(account):
        return {"success": False, "error": "It needs an address, a password and a server."}
    try:
        Session(account).run()
    except hearth.HearthError as error:
        return {"success": False, "error": str(error)}
    return {"success": True}
