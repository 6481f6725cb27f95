"""A number or a date as a spreadsheet shows it, by the cell's number format."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from device.files.sheets import UNSHOWN

SYSTEM_DATE = "mm-dd-yy"
"""The built-in format that stands for whichever short date the computer is set to."""

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+'
    r"|(?:[#0]+ +)?[#?]+/(?:[#?]+|[1-9]\d*)|[#0?][#0?,]*(?:\.[#0?]*)?(?:e\+0+)?|.",
    re.IGNORECASE | re.DOTALL,
)
# The thousands' separator and the decimal mark follow the computer, and are not in the file.
_MARKS = {
    **dict.fromkeys(("de", "es", "it", "pt"), str.maketrans(",.", ".,")),
    **dict.fromkeys(("fr", "pl", "uk"), str.maketrans(",.", " ,")),
}
DECIMAL_COMMA = frozenset(_MARKS)
"""The languages that write one."""
_SHORT_DATES = {"en": "d mmmm yyyy", "ja": "yyyy/m/d"} | dict.fromkeys(
    ("de", "pl", "uk"), "dd.mm.yyyy"
)


def shown(number: float, style: str, language: str = "en", from_1904: bool = False) -> str:
    """UNSHOWN for a format that is not known here, since a guess would be another answer."""
    if style.startswith(SYSTEM_DATE):
        style = style.replace(SYSTEM_DATE, _SHORT_DATES.get(language, "dd/mm/yyyy"))
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(style):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    which = 1 if number < 0 else 0 if number else 2
    tokens = sections[which] if which < len(sections) and sections[which] != ["@"] else sections[0]
    try:
        if any(re.match(r"\[[<>=]|\[DBNum", token) for token in sections[0]):
            return UNSHOWN
        if any(re.match(r"\[?[ymdhs]+\]?$", token, re.IGNORECASE) for token in tokens):
            return _moment(number + 1462 * from_1904, number, tokens, language)
        sign = "-" if number < 0 and tokens is sections[0] else ""
        return sign + _amount(abs(number), tokens, language)
    except (ValueError, ArithmeticError):
        return UNSHOWN


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, and then the number of a locale
        return token[2:-1].partition("-")[0]
    if token[0] in '"\\[_*':
        return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")
    if token.isascii() and token.isalpha():
        raise ValueError(token)
    return token


def _amount(number: float, tokens: list[str], language: str) -> str:
    value = Decimal(f"{number:.15g}") * 100 ** tokens.count("%")
    places = [token for token in tokens if token[0] in "#0?@" or token.lower() == "general"]
    if places[1:] or "," in tokens:  # a comma after the digits divides by a thousand
        raise ValueError(places)
    digits = _digits(value, places[0]).translate(_MARKS.get(language, {})) if places else ""
    return "".join(digits if token in places else _literal(token) for token in tokens)


def _digits(value: Decimal, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return f"{Decimal(f'{value:.10g}' if value % 1 else value).normalize():f}"
    if "/" in pattern:
        under = pattern.partition("/")[2]
        whole, part = divmod(Fraction(value), 1) if " " in pattern else (0, Fraction(value))
        nearest = part.limit_denominator(10 ** len(under) - 1)
        below = int(under) if under.isdigit() else nearest.denominator
        above = round(part * below)
        if " " in pattern and above in (0, below):
            return str(whole + above // below)
        return f"{whole or ''} {above}/{below}".strip()
    pattern, _, power = pattern.upper().partition("E+")
    before, point, after = pattern.partition(".")
    if before.endswith(",") or (power and len(before) > 1):
        raise ValueError(pattern)
    exponent = value.adjusted() if power and value else 0
    value = value.scaleb(-exponent).quantize(Decimal(10) ** -len(after), ROUND_HALF_UP)
    units, _, decimals = f"{value:f}".partition(".")
    units = units.lstrip("0").zfill(before.count("0"))
    units = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", units) if "," in before else units
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return units + point + decimals + (f"E{exponent:+0{len(power) + 1}}" if power else "")


def _moment(days: float, length: float, tokens: list[str], language: str) -> str:
    # Spreadsheets count a 29 February 1900, which never was.
    at = datetime(1899, 12, 30) + timedelta(days < 60, round(days * 86_400))
    codes = [token.lower() for token in tokens]
    hour = (at.hour - 1) % 12 + 1 if "am/pm" in codes else at.hour
    seconds = round(length * 86_400)
    numbers = {"d": at.day, "m": at.month, "h": hour, "s": at.second}
    numbers |= {"[h": seconds // 3600, "[m": seconds // 60, "[s": seconds}
    names = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    locales = [int(code[3:-1], 16) & 0xFF for code in codes if re.match(r"\[\$-\w+\]", code)]
    in_english = locales == [9] or (language == "en" and not any(locales))
    fields = [n for n, code in enumerate(codes) if re.match(r"\[?[ymdhs]+\]?$", code)]
    parts = []
    for n, code in enumerate(codes):
        if n not in fields:
            if code[0] in "#0?":
                raise ValueError(code)
            parts.append(f"{at:%p}" if code == "am/pm" else _literal(tokens[n]))
        elif code[0] == "y":
            parts.append(f"{at:%Y}" if code[2:] else f"{at:%y}")
        elif code in names and in_english:
            parts.append(format(at, names[code]))
        elif len(code.strip("[]")) > 2:
            raise ValueError(code)
        else:
            # An m is the minutes only after the hours or before the seconds.
            around = ["", *(codes[field] for field in fields), ""][fields.index(n) :]
            is_minute = code[0] == "m" and ("h" in around[0] or "s" in around[2])
            number = at.minute if is_minute else numbers[code[: 1 + (code[0] == "[")]]
            parts.append(str(number).zfill(len(code.strip("[]"))))
    return "".join(parts)
