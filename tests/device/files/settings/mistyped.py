"""Settings files in which the Wi-Fi password stands where it should not, or not as it should."""

SECRET = "tr0ub4dor9"
VENUE = '[network]\nmode = "venue"\nname = "Crown Guests"\ncountry = "GB"\n'
GOOD = f'{VENUE}password = "{SECRET}"\n'
_UNDER_THE_HEADING = [
    'pasword = "{}"',
    'Passwort = "{}"',
    'key = "{}"',
    "password: {}",
    "password {}",
    "{}",
    "{}==",
    'password = "{}',
    'password = {}"',
    "password = “{}",
    'password = "{}\\q"',
    'password = "{}\\b"',
    'password = "{}" extra',
    'password = ["{}"]',
    "password = [{}",
    'password = {{ is = "{}" }}',
    "password = {}#1",
    "password =\n{}",
    "password =\n[{}]",
    'password = """\n{}\n"""',
    'password = "{}' + "x" * 60 + '"',
    'password.{} = ""',
    'password = "another one"\npassword = "{}"',
    'password = "{0}"\npassword = "{0}"',
    "show_password = false password = {}",
]
_ELSEWHERE = [
    '[venue]\npassword = "{}"',
    '[venue]\nwifi_password = "{}"',
    '[venue]\nwifi = "{}"',
    "[venue]\npassword: {}",
    "[venue]\nname = Crown password = {}",
    '[venue]\ngames = ["deal",\npassword: {}',
    '[deal.tiles]\npassword = "{}"',
    '[netwrok]\npassword = "{}"',
    '[notes]\npassword = "{}"',
    "[wifi]\n{}",
    '[network] password = "{}"',
    "[network password {}",
    '[idle]\nnetwork.password = "{}"',
]
MISTYPED = [f"{VENUE}{lines.format(SECRET)}\n" for lines in _UNDER_THE_HEADING + _ELSEWHERE]
MISTYPED += [
    f'password = "{SECRET}"\n{VENUE}',
    f'network = {{ mode = "venue", name = "Ox", password = "{SECRET}\n',
    f'network = {{ mode = "venue", name = "Ox", country = "GB", pasword = "{SECRET}" }}\n',
    f"[network]\nmode = venue password = {SECRET}\n",
    f"[network]\nmode = venue\nname = Ox password = {SECRET}\n",
]
