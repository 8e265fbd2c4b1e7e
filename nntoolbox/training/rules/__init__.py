"""Update rules. Each sees only an objective, and yields the states that ``loop`` describes."""
