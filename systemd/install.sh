#!/bin/bash
# Takes Raspberry Pi OS Lite to a box that starts at boot. docs/maker/installing.md explains it.
set -euo pipefail
umask 022

usage() {
    echo "Usage: sudo systemd/install.sh [--dry-run] [--uninstall]"
    echo "Installs or upgrades Tavernbox from this clone. Saves and settings are always kept."
}

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
clone=$(dirname "$here")
template=$clone/device/language/translations/tavernbox.pot
root=${TAVERNBOX_ROOT:-}  # for the tests: every path, and every system program, lies under it
home=$root/opt/tavernbox
saves=$root/var/lib/tavernbox
boot=$root/boot/firmware
fstab=$root/etc/fstab
status=$root/run/tavernbox/status

readonly PACKAGES=(
    python3-venv python3-lgpio python3-spidev polkitd dbus hostapd dnsmasq-base nftables iw
)
readonly NEEDED_MB=300
readonly UNITS=/etc/systemd/system
# Each place, and the file beside this script that goes there.
declare -A FILES=(
    [$UNITS/tavernbox-hotspot.service.d/radio.conf]=radio.conf
    [$UNITS/tavernbox-dhcp.service.d/radio.conf]=radio.conf
    [/etc/sysusers.d/tavernbox.conf]=sysusers.conf
    [/etc/udev/rules.d/60-tavernbox.rules]=udev.rules
    [/etc/polkit-1/rules.d/60-tavernbox.rules]=polkit.rules
    [/etc/systemd/journald.conf.d/60-tavernbox.conf]=journald.conf
    [/etc/apt/apt.conf.d/60tavernbox]=apt.conf
)
# Stopping these leaves the Wi-Fi as it is, and the game starts them again.
readonly HELPERS=(tavernbox-card.socket tavernbox-{network,web}.{socket,service})
readonly HOTSPOT=(tavernbox-{hotspot,dhcp}.service)
for unit in tavernbox.service tavernbox-card@.service "${HELPERS[@]}" "${HOTSPOT[@]}"; do
    FILES[$UNITS/$unit]=$unit
done
readonly COMMAND=/usr/local/bin/tavernbox
readonly BUSES_BEGIN="# Tavernbox: the display's buses"
readonly BUSES_END="# Tavernbox: end"
readonly BUSES=(dtparam=i2c_arm=on dtparam=i2c_arm_baudrate=400000 dtparam=spi=on)
readonly PARTS=(OLED "button panel" buzzer matrix)
# The boot partition's line in fstab up to its options, the same if it is read-only, and our mark.
readonly BOOT_LINE='^\s*[^#[:space:]]+\s+/boot/firmware/?\s+\S+\s+'
readonly READ_ONLY_LINE="$BOOT_LINE(\S+,)?ro(,|\s|\$)"
# Without utf8, Raspberry Pi's kernel garbles every letter of a file's name that is not ASCII.
readonly READ_ONLY=,ro,utf8,x-tavernbox

dry_run="" uninstall=""
missing=()    # packages
release=""    # the new environment, until it is in service
replaced=()   # paths to put back on failure; what each held is in $release/undo, by index
advice=""     # what to say if the step under way fails
working=()    # the parts that work under the release in service
looked="" was_running="" was_enabled="" reboot="" remounted=""

stop() { echo "install.sh: $*" >&2; exit 1; }
system() { "$root/usr/bin/$1" "${@:2}"; }

step() {
    if [[ $dry_run ]]; then
        echo "Would $1"
    else
        echo "== ${1^}"
        advice="could not $1"
        "${@:2}"
        advice=""
    fi
}

# Checks. These change nothing.

check_access() {
    if grep -qsw 'overlayroot=tmpfs' "$root/proc/cmdline"; then
        stop "the root is an overlay, which forgets changes: see docs/maker/installing.md"
    fi
    [[ $dry_run || -w $root/etc ]] || stop "cannot write to /etc: run this with sudo"
    exec 9<"$root/opt"
    flock -n 9 || stop "another install is running"
}

check_computer() {
    local file free package
    grep -qsa '^Raspberry Pi' "$root/proc/device-tree/model" ||
        stop "this is not a Raspberry Pi. To play on this computer, see README.md"
    grep -qsE '^VERSION_CODENAME="?(bookworm|trixie)"?$' "$root/etc/os-release" ||
        stop "this needs Raspberry Pi OS Bookworm or Trixie"
    [[ $(system dpkg --print-architecture) == arm64 ]] ||
        stop "this needs the 64-bit Raspberry Pi OS"
    [[ -f $boot/config.txt ]] || stop "/boot/firmware/config.txt is missing: is it mounted?"
    for file in "${FILES[@]}" {decks,languages}-readme.txt requirements.txt ../pyproject.toml \
        "../${template#"$clone"/}"; do
        [[ -f $here/$file ]] || stop "${file##*/} is missing: run this from a whole clone"
    done
    free=$(system df --output=avail -m "$root/opt" | tail -n 1 | tr -d ' ')
    ((free >= NEEDED_MB)) || stop "the card has $free MB free, and this needs $NEEDED_MB MB"
    for package in "${PACKAGES[@]}"; do
        [[ $(system dpkg-query -s "$package" 2>/dev/null) == *'ok installed'* ]] ||
            missing+=("$package")
    done
}

has_buses() { grep -qs "^$BUSES_BEGIN" "$boot/config.txt"; }

# The new release is built beside the one in service, which plays on meanwhile.

apt_install() {
    DEBIAN_FRONTEND=noninteractive system apt-get install -y -q --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "$@"
}

download_packages() {
    system apt-get update -q
    apt_install --download-only "${missing[@]}"
}

build_release() {
    mkdir -p "$home"
    release=$(mktemp -d "$home/release-XXXXXX")
    chmod 755 "$release"
    # The system's packages are let in last, so that pip takes none of them for a dependency.
    system python3 -m venv "$release"
    "$release/bin/python" -m pip install -q --disable-pip-version-check --no-cache-dir \
        --only-binary=:all: --no-deps -r "$here/requirements.txt" "$clone"
    system python3 -m venv --system-site-packages --without-pip "$release"
    "$release/bin/python" -m compileall -q "$release/lib"  # the service may not write there
}

try_release() {
    mkdir "$release/undo"
    # lgpio leaves a pipe in the working directory.
    env -C "$release/undo" "$release/bin/python" \
        -c 'import gpiozero, lgpio, luma.oled.device, RPi.GPIO, serial, spidev'
    "$release/bin/tavernbox" config check --example >"$release/settings.toml"
}

# An upgrade must not cost a part. A running box says in $status how each is doing.

note_working_parts() {
    local part
    looked=yes
    if system systemctl is-active -q tavernbox; then was_running=yes; fi
    if [[ ! -d $status ]]; then
        timeout 120 "$root/usr/bin/systemctl" restart tavernbox || return 0
        system sleep 10
    fi
    for part in "${PARTS[@]}"; do
        if grep -qsx working "$status/$part"; then working+=("$part"); fi
    done
}

check_parts() {
    local part tries=0
    for part in "${working[@]}"; do
        until grep -qsxE 'working|off' "$status/$part"; do
            advice="the $part worked before, and does not in the new release"
            if [[ -e $status/$part ]]; then advice+=" ($(<"$status/$part"))"; fi
            ((++tries <= 10)) || return 1
            system sleep 2
        done
    done
}

# Changes. Each is noted first, so that roll_back can take it back.

# Makes way for a new file at $1. A rename then puts it there whole, even if the power is cut.
prepare() {
    if [[ -e $1 || -L $1 ]]; then cp -P "$1" "$release/undo/${#replaced[@]}"; fi
    replaced+=("$1")
    mkdir -p "${1%/*}"
    rm -f "$1.new"
}

put() {
    prepare "$1"
    cat >"$1.new"
    sync "$1.new"
    mv -T "$1.new" "$1"
}

link() {
    prepare "$1"
    ln -s "$2" "$1.new"
    mv -T "$1.new" "$1"
}

# Until `finish`, which mounts it as fstab then says.
unlock_boot() {
    remounted=yes
    system mount -o remount,rw /boot/firmware
}

enable_buses() {
    local filter
    unlock_boot
    filter=$(grep '^\[' "$boot/config.txt" | tail -n 1 || true)
    {
        sed -e "\$a\\" "$boot/config.txt"  # ends its last line, if nobody did
        [[ -z $filter || $filter == '[all]'* ]] || echo '[all]'
        printf '%s\n' "$BUSES_BEGIN" "${BUSES[@]}" "$BUSES_END"
    } >"$release/undo/config.txt"
    put "$boot/config.txt" <"$release/undo/config.txt"
    reboot=yes
}

# A pulled plug leaves a writable FAT partition dirty. The 5 s that the first release's guide gave
# a partition for the saves are too few for a slow card or stick.
wanted_fstab() {
    sed -E -e "\%$READ_ONLY_LINE%! s%$BOOT_LINE\S+%&$READ_ONLY%" \
        -e '\#\s/var/lib/tavernbox\s# s/(x-systemd.device-timeout)=5s/\1=30s/' "$fstab"
}

edit_fstab() {
    remounted=yes
    wanted_fstab >"$release/undo/fstab"
    put "$fstab" <"$release/undo/fstab"
}

put_system_files() {
    local file
    for file in "${!FILES[@]}"; do put "$root$file" <"$here/${FILES[$file]}"; done
    system systemd-sysusers /etc/sysusers.d/tavernbox.conf
    mkdir -p "$saves"
    system systemctl restart systemd-journald
    system udevadm control --reload
    system udevadm trigger --subsystem-match={gpio,i2c-dev,spidev,tty}
}

start_release() {
    if system systemctl is-enabled -q tavernbox 2>/dev/null; then was_enabled=yes; fi
    system systemctl daemon-reload
    system systemctl stop tavernbox
    system systemctl stop "${HELPERS[@]}"
    # A new release may convert the saves as it starts, and the old one would then refuse them.
    cp -a "$saves/." "$release/undo/saves.new"
    mv "$release/undo/saves.new" "$release/undo/saves"
    sync -f "$release"
    link "$home/current" "${release##*/}"
    link "$root$COMMAND" /opt/tavernbox/current/bin/tavernbox
    advice="the new release did not stay up: journalctl -u tavernbox says why"
    system systemctl enable -q tavernbox
    timeout 120 "$root/usr/bin/systemctl" start tavernbox
    local first
    first=$(system systemctl show -P MainPID tavernbox)
    system sleep 10
    [[ $first != 0 && $first == "$(system systemctl show -P MainPID tavernbox)" ]]
    check_parts
}

stop_the_hotspot() {
    if [[ -d $root/run/tavernbox-hotspot ]]; then
        system systemctl stop "${HOTSPOT[@]}"
        echo "The hotspot is off. The Pi's own Wi-Fi is back after a restart: sudo reboot"
    fi
}

roll_back() {
    local index folder undo=$release/undo
    if [[ -d $undo/saves ]]; then
        system systemctl stop tavernbox
        system systemctl stop "${HELPERS[@]}"
        [[ $was_enabled ]] || system systemctl disable -q tavernbox
        if ! diff -rq "$undo/saves" "$saves" >/dev/null; then
            find "$saves" -mindepth 1 -delete
            cp -a "$undo/saves/." "$saves" || stop "$advice. Copy the saves back from $undo/saves"
        fi
    fi
    for index in "${!replaced[@]}"; do
        local path=${replaced[index]}
        rm -f "$path.new"
        if [[ -e $undo/$index || -L $undo/$index ]]; then
            cp -P "$undo/$index" "$path.new" && mv -T "$path.new" "$path"
        else
            rm -f "$path"
        fi
    done
    [[ -e $root$UNITS/${HOTSPOT[0]} ]] || stop_the_hotspot
    if ((${#replaced[@]})); then system systemctl daemon-reload; fi
    if [[ $was_running ]]; then
        system systemctl start --no-block tavernbox
    elif [[ $looked ]]; then
        system systemctl stop tavernbox
    fi
    rm -rf "$release"
    rmdir "$home" 2>/dev/null
    for folder in packs languages; do
        if [[ ${replaced[*]} == *"$boot/tavernbox/$folder/"* ]]; then
            rmdir "$boot/tavernbox/$folder" 2>/dev/null
        fi
    done
    if [[ ${replaced[*]} == *"$boot/tavernbox/decks/"* ]]; then
        rmdir "$boot/tavernbox/decks" "$boot/tavernbox" 2>/dev/null
    fi
}

lock_boot() {
    if grep -qE "$READ_ONLY_LINE" "$fstab"; then system mount -o remount,ro /boot/firmware; fi
}

finish() {
    set +e
    trap '' HUP INT PIPE TERM
    [[ -z $release ]] || roll_back
    [[ -z $remounted ]] || lock_boot
    [[ -z $advice ]] || stop "$advice.${release:+ The box is as it was.}"
}

install_box() {
    local folder=$boot/tavernbox
    check_computer
    if ((${#missing[@]})); then step "download ${missing[*]}" download_packages; fi
    if [[ ${missing[0]:-} == python3-venv ]]; then
        step "install python3-venv" apt_install python3-venv
    fi
    step "download the libraries and build the release in /opt/tavernbox" build_release
    if ((${#missing[@]})); then step "install ${missing[*]}" apt_install "${missing[@]}"; fi
    step "load the new release" try_release
    if [[ -e $home/current ]]; then step "see which parts work now" note_working_parts; fi
    has_buses || step "turn on I2C at 400 kHz and SPI in config.txt" enable_buses
    [[ -e $folder/settings.toml ]] ||
        step "write /boot/firmware/tavernbox/settings.toml" put_example
    [[ -d $folder/decks ]] || step "make /boot/firmware/tavernbox/decks" make_decks
    [[ -d $folder/packs ]] || step "make /boot/firmware/tavernbox/packs" make_packs
    [[ -d $folder/languages ]] || step "make /boot/firmware/tavernbox/languages" make_languages
    cmp -s "$template" "$folder/languages/${template##*/}" ||
        step "put the translators' template in /boot/firmware/tavernbox/languages" put_template
    wanted_fstab | cmp -s - "$fstab" ||
        step "have fstab mount /boot/firmware read-only, and wait for the saves" edit_fstab
    step "add the users, the services, their udev, polkit and apt rules and the journal's cap" \
        put_system_files
    step "start the new release" start_release
    [[ $dry_run ]] && return
    local kept=$release
    release=""
    rm -rf "$kept/undo"
    find "$home" -maxdepth 1 -name 'release-*' ! -name "${kept##*/}" -exec rm -rf {} +
    sync -f "$home" "$boot"
    echo "Tavernbox is installed.${reboot:+ The display needs a restart: sudo reboot}"
}

put_example() {
    unlock_boot
    put "$boot/tavernbox/settings.toml" <"$release/settings.toml"
}

make_decks() {
    unlock_boot
    put "$boot/tavernbox/decks/README.txt" <"$here/decks-readme.txt"
}

make_languages() {
    unlock_boot
    put "$boot/tavernbox/languages/README.txt" <"$here/languages-readme.txt"
}

put_template() {
    unlock_boot
    put "$boot/tavernbox/languages/${template##*/}" <"$template"
}

make_packs() {
    local file
    unlock_boot
    for file in "$here"/packs/*; do put "$boot/tavernbox/packs/${file##*/}" <"$file"; done
}

remove_program() {
    local file unit
    if [[ -e $root$UNITS/tavernbox.service ]]; then system systemctl disable -q --now tavernbox; fi
    for unit in "${HELPERS[@]}"; do
        if [[ -e $root$UNITS/$unit ]]; then system systemctl stop "$unit"; fi
    done
    stop_the_hotspot
    for file in "${!FILES[@]}" "$COMMAND"; do rm -f "$root$file"; done
    rmdir "$root$UNITS"/tavernbox-{hotspot,dhcp}.service.d 2>/dev/null || true
    rm -rf "$home"
    system systemctl daemon-reload
}

# Line by line, so that nothing else is lost if somebody has edited the block.
remove_buses() {
    local ours
    unlock_boot
    ours=$(IFS='|' && echo "$BUSES_BEGIN|${BUSES[*]}|$BUSES_END")
    sed -E "/^$BUSES_BEGIN/,/^$BUSES_END/{/^($ours)\r?$/d}" "$boot/config.txt" \
        >"$boot/config.txt.new"
    sync "$boot/config.txt.new"
    mv -T "$boot/config.txt.new" "$boot/config.txt"
}

restore_fstab() {
    unlock_boot
    sed "s/$READ_ONLY//" "$fstab" >"$fstab.new"
    sync "$fstab.new"
    mv -T "$fstab.new" "$fstab"
}

uninstall_box() {
    if grep -qsF "$READ_ONLY" "$fstab"; then
        step "make /boot/firmware writable again" restore_fstab
    fi
    step "remove the service, its rules and /opt/tavernbox" remove_program
    if has_buses; then step "take the I2C and SPI lines out of config.txt" remove_buses; fi
    echo "The saves stay in /var/lib/tavernbox, the settings in /boot/firmware/tavernbox."
}

for argument; do
    case $argument in
        --dry-run) dry_run=yes ;;
        --uninstall) uninstall=yes ;;
        -h | --help) usage; exit ;;
        *) usage >&2; stop "there is no option $argument" ;;
    esac
done
trap finish EXIT
trap 'exit 1' HUP INT TERM
check_access
if [[ $uninstall ]]; then uninstall_box; else install_box; fi
