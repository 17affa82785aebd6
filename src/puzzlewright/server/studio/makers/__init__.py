"""A module of tasks for each thing that can be made, and for what they share."""
