"""A network for use elsewhere. ``plan`` walks it once, for its weights, its code and a formula."""
