"""What kinds draw with: a vector scene, terminal sketches, photos, script-free gadgets."""
