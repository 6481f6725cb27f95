# shellcheck shell=bash
# arm64 Debian with the parts of Raspberry Pi OS Lite that the installer relies on, and its login
# user. Takes TOOLS and MIRROR. Makes root/.

# The packages' scripts are arm64 programs. A user namespace can have an interpreter for those
# without this computer getting one (Linux 6.7 and later). Its users are mapped to themselves.
mkfifo entered mapped
unshare --user --mount sh -c 'echo >entered; read -r _ <mapped; exec "$@"' - \
    unshare --pid --fork --mount-proc bash -eu <<'INSIDE' &
mount -t binfmt_misc binfmt_misc /proc/sys/fs/binfmt_misc
rule=$(cat "$TOOLS"/root/usr/share/qemu/binfmt.d/qemu-aarch64.conf)
# A rule's seventh field is the interpreter.
echo "$(cut -d: -f1-6 <<<"$rule"):$TOOLS/root/usr/bin/qemu-aarch64:F" \
    >/proc/sys/fs/binfmt_misc/register
mmdebstrap --mode=unshare --variant=apt --architectures=arm64 --skip=check/qemu \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt=force-unsafe-io \
    --include=systemd,systemd-sysv,libpam-systemd,udev,kmod,dbus,python3,sudo,procps \
    --include=dosfstools,e2fsprogs,passwd \
    --chrooted-customize-hook='set -e
        for group in gpio i2c spi; do groupadd --system $group; done
        useradd --create-home --shell /bin/bash --groups sudo,gpio,i2c,spi,dialout pi
        echo "pi ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/pi' \
    trixie root "deb $MIRROR trixie main" </dev/null
INSIDE
read -r _ <entered
for map in uid_map gid_map; do echo '0 0 65536' >"/proc/$!/$map"; done
echo >mapped
wait $!
rm entered mapped
