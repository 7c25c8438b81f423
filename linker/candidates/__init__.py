"""The spots of a text, their candidates, what is known of each, and the models that weigh it."""
