"""What a draft is about, after SUMMARIST: its desk, its tags, its concepts and a description."""
