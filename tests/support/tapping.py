"""What a person might do on a phone's page, knowing nothing of the game."""

WORDS = ("a wet sock", "my uncle", "two goats", "the moon", "soup")


def typed(field, rng):
    if "lowest" in field:
        return field["start"]
    return str(rng.randrange(2000)) if field.get("figures") else rng.choice(WORDS)


def any_move(page, rng):
    """A function that makes it on a phone which has such a page."""
    if "field" in page and (rng.random() < 0.8 or not page.get("choices")):
        text = typed(page["field"], rng)
        return lambda phone: phone.type(text)
    at = rng.randrange(len(page["choices"]))
    return lambda phone: phone.send(phone.message_for(phone.choices[at]))
