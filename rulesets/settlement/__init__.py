"""From a game's final scores to ranks, points and chips."""
