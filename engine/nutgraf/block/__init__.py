"""Edits to the block and to front matter. Each is read back before it is handed out."""
