# shellcheck shell=bash
# What the installer will ask apt for, as a repository. Takes TOOLS and SYSTEM. Makes apt/.
within() { "$RECIPES/within" "$@"; }

mkdir -p apt/partial
within apt-get install -y --download-only --no-install-recommends \
    -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o APT::Sandbox::User=root \
    -o Dir::State::status="$SYSTEM/root/var/lib/dpkg/status" -o Dir::Cache::archives="$PWD/apt" \
    -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
    python3-venv python3-spidev polkitd

# Raspberry Pi OS packages lgpio and Debian does not, so it is built here from its source on PyPI.
"$PYTHON" -m pip download --no-cache-dir --no-deps --no-binary lgpio lgpio==0.2.2.0
tar -xzf lgpio-*.tar.gz --strip-components=1 --one-top-level=source
within apt-get -o APT::Sandbox::User=root download libpython3.13-dev:arm64
within dpkg-deb -x libpython3*.deb python
modules=lgpio/usr/lib/python3/dist-packages
mkdir -p lgpio/DEBIAN $modules
within swig -python -Isource -Isource/src -outdir $modules source/lgpio.i
within aarch64-linux-gnu-gcc-14 -w -O2 -shared -fPIC -pthread -o $modules/_lgpio.so \
    -Isource/src -Ipython/usr/include -Ipython/usr/include/python3.13 source/lgpio_wrap.c \
    source/src/lg{Ctx,Dbg,Err,Gpio,Hdl,I2C,Notify,PthAlerts,PthTx,Serial,SPI,Thread,Util}.c
cat >lgpio/DEBIAN/control <<'CONTROL'
Package: python3-lgpio
Version: 0.2.2
Architecture: arm64
Depends: python3
Maintainer: Tavernbox
Description: lgpio, built from its source for the virtual machine
CONTROL
within dpkg-deb --build lgpio apt

rm -r source python lgpio ./*.deb ./*.tar.gz apt/partial apt/lock
cd apt || exit
# apt would read an epoch's %3a in a file's name as an escape.
for package in *.deb; do [[ $package != *%* ]] || mv "$package" "${package//%/}"; done
within apt-ftparchive packages . >Packages
