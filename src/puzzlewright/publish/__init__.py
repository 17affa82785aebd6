"""Ways to hand puzzles to people: pages, boxes and paper."""
