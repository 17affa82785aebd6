"""What every layer needs: errors, budgets, random numbers, reading text, compiled loops."""
