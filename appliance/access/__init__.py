"""Who may use the page: the password, the codes that set it, and the logins that it opens."""
