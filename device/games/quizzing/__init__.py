"""What the pub quiz and a quiz night share: how one question is put to all, marked and revealed."""
