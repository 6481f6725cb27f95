# shellcheck shell=bash
# The card's read-only system. Takes TOOLS, DEBIAN, LINUX, LGPIO, MODULES, COPY_MODULES, and the
# folders OURS (image/system) and INSTALLER (systemd/). Makes system.squashfs.
within() { "$RECIPES/within" "$@"; }
units=root/etc/systemd/system

cp -a "$DEBIAN/root" root
within dpkg-deb -x "$LGPIO/python3-lgpio.deb" root
within python3 -m compileall -q --invalidation-mode unchecked-hash root/usr/lib/python3/dist-packages
# shellcheck disable=SC2086 # a list of names
"$COPY_MODULES" --tree "$LINUX/root/usr" "$PWD/root/usr" $MODULES
# The radio's firmware, and a place on the boot partition for any that Debian lacks.
(cd "$LINUX/root" && cp -a --parents -t "$OLDPWD/root" usr/share/doc/firmware-brcm80211/copyright \
    usr/lib/firmware/{brcm/brcm,cypress/cy}fmac434{30,55}*-sdio*)
ln -s /boot/firmware/radio root/usr/lib/firmware/updates
# Only `ip` needs this. If systemd finds it, it spends most of a second of each start on BPF.
mkdir -p root/usr/lib/tavernbox
mv root/usr/lib/aarch64-linux-gnu/libbpf.so* root/usr/lib/tavernbox

# Nothing starts unless it is named below, and there is nothing to log in with.
rm -r root/{etc,usr/lib}/systemd/system/*.wants root/usr/lib/systemd/system-generators
rm root/usr/lib/systemd/system/{*getty*.service,debug-shell.service,systemd-networkd-*}
rm -f root/usr/bin/{login,su} root/usr/sbin/{agetty,getty,sulogin}
# udev has only to load drivers, give the parts their groups, and fill /dev/serial/by-id.
find root/usr/lib/udev/rules.d -type f \
    ! -name 50-udev-default.rules ! -name 60-serial.rules ! -name 80-drivers.rules -delete
# These would tell of the computer that built the image.
rm -rf root/etc/{apt,resolv.conf,machine-id} root/var/{cache,log}/* root/var/lib/{apt,dbus/machine-id}
touch root/etc/machine-id
echo tavernbox >root/etc/hostname
ln -s /run/tavernbox-network/resolv.conf root/etc/resolv.conf

cp -r --no-preserve=ownership "$OURS/." root
install -m 644 -t $units "$INSTALLER"/*.{service,socket}
cp $units/tavernbox.service $units/tavernbox-trial.service
for unit in hotspot dhcp wifi@; do
    install -Dm 644 -t "$units/tavernbox-$unit.service.d" "$INSTALLER/radio.conf"
done
install -Dm 644 "$INSTALLER/udev.rules" root/etc/udev/rules.d/60-tavernbox.rules
install -Dm 644 "$INSTALLER/polkit.rules" root/etc/polkit-1/rules.d/60-tavernbox.rules
mkdir -p root/{boot/firmware,opt/tavernbox,var/lib/{tavernbox,systemd/linger}}

want() {
    mkdir -p "$units/$1.wants"
    for unit in "${@:2}"; do
        if [[ -e $units/$unit ]]; then folder=..; else folder=/usr/lib/systemd/system; fi
        ln -s "$folder/$unit" "$units/$1.wants"
    done
}
want sysinit.target systemd-{journald,udevd,udev-trigger}.service tavernbox-mounts.service
# D-Bus, logind and polkit start only when the menu's "Power off" calls on them.
want sockets.target dbus.socket systemd-udevd-{control,kernel}.socket
want multi-user.target tavernbox.service tavernbox-update.service
ln -sf /usr/lib/systemd/system/multi-user.target $units/default.target

within mksquashfs root system.squashfs -quiet -no-progress -comp lz4 -b 64K -no-xattrs
rm -r root
