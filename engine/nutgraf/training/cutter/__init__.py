"""Train the cutter: a large model learns from edits, and a small one learns from that."""
