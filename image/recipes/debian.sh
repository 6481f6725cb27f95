# shellcheck shell=bash
# The Debian packages of the box's system as they install, and its user. Takes TOOLS, MIRROR and
# USERS, a file for systemd-sysusers. Makes root/.
cp "$USERS" users.conf
"$RECIPES/bootstrap" --variant=essential \
    --include=systemd,systemd-sysv,udev,kmod,mount,dbus,polkitd,dosfstools,e2fsprogs \
    --include=python3,python3-spidev \
    --include=hostapd,dnsmasq-base,wpasupplicant,iproute2,iw,wireless-regdb \
    --customize-hook='upload users.conf /usr/lib/sysusers.d/tavernbox.conf' \
    --chrooted-customize-hook=systemd-sysusers
rm users.conf
