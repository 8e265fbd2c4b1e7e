"""Numbers in text: whole tables, and fields read by a format."""
