from tests.running import PASSWORD


def sign_in(service):
    """Logs in as the owner would, and gives the cookies for a browser."""
    reply = service.http.post("/api/login", json={"password": PASSWORD}).raise_for_status()
    service.http.cookies.clear()  # it stays a script
    return [{"name": n, "value": v, "url": service.url} for n, v in reply.cookies.items()]
