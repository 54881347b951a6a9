# What the packages' scripts share. Source it from the top of the checkout.

version=$(sed -n 's/^project(Plumbline VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# The Debian packages whose code is compiled into the programs, on every system.
compiled_in=(libboost1.74-dev libcli11-dev libeigen3-dev libfmt-dev libhwy-dev nlohmann-json3-dev)

# add_notices FOLDER PACKAGE...: each installed package's licence and notices, and a list of their sources.
add_notices() {
    local folder=$1 package
    shift
    mkdir -p "$folder"
    for package; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    dpkg-query -W -f '${Package}: Debian source package ${source:Package} ${source:Version}\n' "$@" >>"$folder/SOURCES.txt"
    cp -rL /usr/share/common-licenses "$folder" # The notices refer to these.
}

# add_runtime_notice FOLDER: for the compiler's own libraries, which are of no Debian package.
add_runtime_notice() {
    echo "libstdc++, libgcc and any other runtime library of GCC $(c++ -dumpfullversion): GPL-3 with the GCC Runtime" \
        "Library Exception 3.1, from the sources at gcc.gnu.org" >>"$1/SOURCES.txt"
}

# add_manual FOLDER
add_manual() {
    cp -r README.md CHANGELOG.md LICENSE docs "$1"
}

font_packages=(fonts-dejavu-core fonts-wqy-microhei)

# add_fonts FOLDER
add_fonts() {
    mkdir -p "$1"
    cp /usr/share/fonts/truetype/{dejavu/DejaVuSans{,-Bold,Mono}.ttf,wqy/wqy-microhei.ttc} "$1"
}
