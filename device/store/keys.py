"""The names of the kept values that tell what happened at one box."""

EVENING = "evening"
ABANDONED = "abandoned"
TABLE_LANGUAGE = "table_language"
PLAYED = "played"
FAULTS = "faults"
