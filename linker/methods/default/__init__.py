"""The default method, `learned`: its spots, its model, and the steps from scores to links."""
