"""Dialog management: the protocol, the loop that drives any manager, and the built-in one."""
