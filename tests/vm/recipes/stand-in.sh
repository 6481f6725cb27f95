# shellcheck shell=bash
# What QEMU loads in place of a Pi's firmware: the kernel, initramfs and two boards' trees from the
# card's own boot partition. A second archive follows the initramfs, with the stand-in's parts.
# Takes TOOLS, KERNEL, CARD, LINUX and GUEST. Makes vmlinuz, initrd, and board.dtb,
# pi3.dtb and zero.dtb.
within() { "$RECIPES/within" "$@"; }

within mcopy -i "$CARD/card.img@@4M" ::vmlinuz ::initrd.img ::bcm2837-rpi-{3-b,zero-2-w}.dtb .
cp "$KERNEL/board.dtb" .
# The firmware would add the board's revision.
mv bcm2837-rpi-3-b.dtb pi3.dtb
within fdtput -p -t x pi3.dtb /system linux,revision a02082
mv bcm2837-rpi-zero-2-w.dtb zero.dtb
within fdtput -p -t x zero.dtb /system linux,revision 902120

mkdir -p from/lib more/for-run/{stand-in,systemd}
ln -s "$KERNEL/modules" from/lib/modules
"$RECIPES/copy-modules" --in-order "$PWD/from" more/stand-in-modules virtio_blk header softdog
"$RECIPES/copy-modules" --tree "$PWD/from" "$PWD/more/for-run/stand-in" \
    configfs dummy_hcd libcomposite usb_f_acm mac80211_hwsim ccm gcm cmac ghash_generic veth
install "$GUEST/stand-in" more/stand-in
cp "$GUEST"/{*.py,room} "$LINUX/root/usr/bin/busybox" more/for-run/stand-in
cp -r "$GUEST/units" more/for-run/systemd/system
(cd more && find . | within cpio --quiet -o -H newc) | cat initrd.img - >initrd
rm -r from more initrd.img
