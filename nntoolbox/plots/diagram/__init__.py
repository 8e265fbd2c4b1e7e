"""A network's block diagram: its ``layout``, the ``drawing``, and the ``showing`` of it."""
