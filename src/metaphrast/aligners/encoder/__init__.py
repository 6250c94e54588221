"""Links from the similarity of a multilingual encoder's word vectors."""
