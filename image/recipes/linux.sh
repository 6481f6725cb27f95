# shellcheck shell=bash
# Debian's arm64 kernel, its busybox and the firmware of the Pi and its radio, unpacked. Their
# scripts would set up a system that apt looks after, so they are not run. Takes TOOLS.
# Makes root/ and version.
within() { "$RECIPES/within" "$@"; }

within apt-cache depends linux-image-arm64:arm64 | grep -oP 'Depends: linux-image-\K[^:]+' >version
within apt-get -o APT::Sandbox::User=root download \
    "linux-image-$(<version):arm64" busybox-static:arm64 raspi-firmware firmware-brcm80211
for package in *.deb; do within dpkg-deb -x "$package" root; done
rm ./*.deb
within depmod -b "$PWD/root/usr" "$(<version)"
