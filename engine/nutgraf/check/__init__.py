"""Check the block against the body. `review` is the way in."""
