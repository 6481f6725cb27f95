# shellcheck shell=bash
# A freshly written card: a boot partition, the root, and a spare one for the saves. Nothing is
# mounted to make it. Takes TOOLS, KERNEL, SYSTEM, PACKAGES, WHEELS, LINUX and GUEST.
# Makes card.img.
within() { "$RECIPES/within" "$@"; }

cp -a "$SYSTEM/root" root
cp -a "$KERNEL/modules" root/usr/lib
mkdir -p root/boot/firmware
echo raspberrypi >root/etc/hostname
echo '127.0.0.1 localhost raspberrypi' >root/etc/hosts
# utf8=0 is the default of Raspberry Pi's kernel, though not of Debian's.
cat >root/etc/fstab <<'FSTAB'
LABEL=bootfs  /boot/firmware  vfat    defaults,utf8=0   0       2
LABEL=rootfs  /               ext4    defaults,noatime  0       1
FSTAB
for timer in root/etc/systemd/system/timers.target.wants/*; do
    ln -s /dev/null "root/etc/systemd/system/${timer##*/}"
done

# The machine has no network, so apt and pip find their packages on the card.
cp -a "$PACKAGES/apt" "$WHEELS/wheels" root/srv
rm -f root/etc/apt/sources.list.d/*
echo 'deb [trusted=yes] file:/srv/apt ./' >root/etc/apt/sources.list
printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' >root/etc/pip.conf

cp "$GUEST"/{*.py,room} "$LINUX/root/usr/bin/busybox" root/srv
# The room's router needs these before the installer has put them on the box.
for package in root/srv/apt/{hostapd,dnsmasq,lib}*.deb; do within dpkg-deb -x "$package" root/srv/tools; done
cat >root/etc/systemd/system/agent.service <<'UNIT'
[Unit]
Description=The world outside the virtual machine
DefaultDependencies=no
Wants=sys-kernel-config.mount sys-kernel-debug.mount
After=sys-kernel-config.mount sys-kernel-debug.mount

[Service]
ExecStart=/usr/bin/python3 /srv/agent.py
UNIT
ln -s ../agent.service root/etc/systemd/system/multi-user.target.wants

truncate --size=2G card.img
printf '%s\n' start=4MiB,size=64MiB,type=c start=68MiB,size=1700MiB start=1768MiB,size=256MiB |
    within sfdisk --quiet card.img
printf 'dtparam=audio=on\n\n[all]\n' >config.txt
within mkfs.vfat -F 32 -n bootfs --offset $((4 * 2048)) card.img $((64 * 1024))
within mcopy -i card.img@@4M config.txt ::
within mkfs.ext4 -F -L rootfs -E offset=$((68 << 20)),nodiscard -d root card.img 1700M
within mkfs.ext4 -F -L saves -E offset=$((1768 << 20)),nodiscard card.img 256M
rm -r root config.txt
