"""Fine-tunes a Hugging Face encoder for alignment, with the objectives of awesome-align."""
