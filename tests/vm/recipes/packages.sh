# shellcheck shell=bash
# What the installer will ask apt for, as a repository. Takes TOOLS, SYSTEM and LGPIO.
# Makes apt/.
within() { "$RECIPES/within" "$@"; }

mkdir -p apt/partial
within apt-get install -y --download-only --no-install-recommends \
    -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o APT::Sandbox::User=root \
    -o Dir::State::status="$SYSTEM/root/var/lib/dpkg/status" -o Dir::Cache::archives="$PWD/apt" \
    -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
    python3-venv python3-spidev polkitd hostapd dnsmasq-base nftables
cp "$LGPIO/python3-lgpio.deb" apt

rm -r apt/partial apt/lock
cd apt || exit
# apt would read an epoch's %3a in a file's name as an escape.
for package in *.deb; do [[ $package != *%* ]] || mv "$package" "${package//%/}"; done
within apt-ftparchive packages . >Packages
