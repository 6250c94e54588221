"""Tables of passages: TSV, CSV and Excel."""
