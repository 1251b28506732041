"""Each application's trigram language model: its sources, its estimation and its scores."""
