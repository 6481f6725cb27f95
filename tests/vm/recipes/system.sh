# shellcheck shell=bash
# arm64 Debian with the parts of Raspberry Pi OS Lite that the installer relies on, and its login
# user. Takes TOOLS and MIRROR. Makes root/.

# shellcheck disable=SC2016 # the hook's own shell expands it
"$RECIPES/bootstrap" --variant=apt \
    --include=systemd,systemd-sysv,libpam-systemd,udev,kmod,dbus,python3,sudo,procps \
    --include=dosfstools,e2fsprogs,passwd \
    --include=network-manager,wpasupplicant,wireless-regdb,iproute2,iw,openssh-server \
    --chrooted-customize-hook='set -e
        for group in gpio i2c spi; do groupadd --system $group; done
        useradd --create-home --shell /bin/bash --groups sudo,gpio,i2c,spi,dialout pi
        echo "pi ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/pi'
