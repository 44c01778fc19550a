def sign_in(service):
    """Gives the cookies for a browser. By the key, since a password is slow to check on purpose."""
    reply = service.http.post("/api/login", json={"key": service.key}).raise_for_status()
    service.http.cookies.clear()  # it stays a script
    return [{"name": n, "value": v, "url": service.url} for n, v in reply.cookies.items()]
