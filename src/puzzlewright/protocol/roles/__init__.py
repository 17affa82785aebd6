"""The optional roles of a kind. Every member of one has a default."""
