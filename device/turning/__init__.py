"""The card-turning game, which a pack of cards drives. Several games are made from it."""
