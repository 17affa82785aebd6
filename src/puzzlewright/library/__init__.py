"""What is written once for every kind: reading, making, solving and rating puzzles."""
