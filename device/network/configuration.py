"""The files that tell the system's programs about a Wi-Fi.

A name or a password goes into them as digits or escaped, so nothing in it is read as a setting.
"""

import re
from hashlib import pbkdf2_hmac
from zlib import crc32

from device.network.messages import HOTSPOT_ADDRESS, HOTSPOT_PLACES, Wish

CHANNELS = (1, 6, 11)
"""They do not overlap, and every country allows them."""
CONTROL = "run/tavernbox-hotspot"
PROFILE = "5f1c3a52-6d0e-4b7a-9c41-7a7e12b0c0de"
"""What NetworkManager knows our connection by."""
FIREWALL = "tavernbox"
FOR_EVER = 2**31 - 1
_ESCAPES = str.maketrans({"\\": "\\\\", " ": "\\s", "\t": "\\t", "\n": "\\n", "\r": "\\r"})
"""Of GLib's key files."""
_KEY = re.compile("[0-9a-fA-F]{64}")


def is_sound(wish: Wish) -> bool:
    """The game has checked this already, but it takes messages from strangers."""
    if not wish.needs_the_radio:
        return True
    is_open = wish.mode == "venue" and not wish.password
    return bool(
        re.fullmatch("[A-Z]{2}", wish.country)
        and 1 <= len(wish.name.encode()) <= 32
        and (is_open or 8 <= len(wish.password.encode()) <= 63 or _KEY.fullmatch(wish.password))
    )


def key(wish: Wish) -> str:
    """As WPA2 derives it."""
    if _KEY.fullmatch(wish.password):
        return wish.password
    return pbkdf2_hmac("sha1", wish.password.encode(), wish.name.encode(), 4096, 32).hex()


def for_hostapd(wish: Wish, radio: str) -> str:
    """The channel goes by the name, so that the boxes in one bar spread out."""
    name = wish.name.encode()
    return f"""\
interface={radio}
ctrl_interface=/{CONTROL}
logger_syslog=0
logger_stdout_level=4
country_code={wish.country}
ieee80211d=1
hw_mode=g
channel={CHANNELS[crc32(name) % len(CHANNELS)]}
ieee80211n=1
wmm_enabled=1
ssid2={name.hex()}
utf8_ssid=1
auth_algs=1
wpa=2
wpa_key_mgmt=WPA-PSK
rsn_pairwise=CCMP
wpa_psk={key(wish)}
ap_isolate=1
max_num_sta={HOTSPOT_PLACES}
ap_max_inactivity=60
"""


def for_dnsmasq(radio: str) -> str:
    """Every name leads to the box, and no question is passed on.

    Leases are not kept, but a phone's address goes by its own, and so outlasts a power cut.
    """
    subnet = HOTSPOT_ADDRESS.rpartition(".")[0]
    return f"""\
interface={radio}
except-interface=lo
bind-interfaces
no-resolv
no-hosts
local=/#/
address=/#/{HOTSPOT_ADDRESS}
dhcp-range={subnet}.10,{subnet}.250,255.255.255.0,12h
dhcp-authoritative
leasefile-ro
no-ping
quiet-dhcp
"""


def for_nftables(radio: str) -> str:
    """A phone reaches the page, DNS and DHCP, and nothing else that the computer may run."""
    return f"""\
table inet {FIREWALL} {{
    chain input {{
        type filter hook input priority filter
        iifname "{radio}" ip daddr {HOTSPOT_ADDRESS} tcp dport {{ 53, 80 }} accept
        iifname "{radio}" udp dport {{ 53, 67 }} accept
        iifname "{radio}" meta l4proto tcp reject with tcp reset
        iifname "{radio}" drop
    }}
    chain forward {{
        type filter hook forward priority filter
        iifname "{radio}" drop
        oifname "{radio}" drop
    }}
}}
"""


def for_wpa_supplicant(wish: Wish) -> str:
    secured = f"key_mgmt=WPA-PSK WPA-PSK-SHA256\nieee80211w=1\npsk={key(wish)}"
    return f"""\
country={wish.country}
p2p_disabled=1
network={{
ssid={wish.name.encode().hex()}
scan_ssid=1
{secured if wish.password else "key_mgmt=NONE"}
}}
"""


def for_networkd(names: str) -> str:
    """The card has another machine id at each start, so the router must go by the device's own.

    With a new address after a power cut, no phone would find its way back.
    """
    return f"""\
[Match]
Name={names}

[Network]
DHCP=ipv4
LinkLocalAddressing=no
IPv6AcceptRA=no
LLDP=no

[DHCPv4]
ClientIdentifier=mac
UseHostname=no
"""


def for_network_manager(wish: Wish, radio: str) -> str:
    """It picks WPA3 wherever a router offers both, and that needs the password, not WPA2's key."""
    secured = f"[wifi-security]\nkey-mgmt=wpa-psk\npsk={wish.password.translate(_ESCAPES)}\n"
    return f"""\
[connection]
id=Tavernbox
uuid={PROFILE}
type=wifi
interface-name={radio}
autoconnect-priority=999
autoconnect-retries=0

[wifi]
ssid={"".join(f"{byte};" for byte in wish.name.encode())}
hidden=true
powersave=2

{secured if wish.password else ""}
[ipv4]
method=auto
dhcp-timeout={FOR_EVER}

[ipv6]
method=disabled
"""
