"""Users' data: reading it, describing it and scaling it. Nothing here knows a network."""
