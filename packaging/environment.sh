# Shared by ./run and .ci/. Source it from the top of the checkout.

# Installs those of the named Debian packages that are missing.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: install the equivalents of packaging/debian-packages.txt yourself." >&2
        return
    fi
    local missing as_root=()
    missing=$(comm -23 <(printf '%s\n' "$@" | sort -u) \
        <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | sort -u))
    [ -n "$missing" ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing:" $missing >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
}

install_build_packages() {
    install_missing $(grep -v '^#' packaging/debian-packages.txt)
}

# configure FOLDER [CMAKE-OPTION...]
# Files are compiled in batches, since most of a file's time goes on templates that its neighbours use too.
configure() {
    local folder=$1
    shift
    [ -f "$folder/build.ninja" ] || cmake -S . -B "$folder" -G Ninja --log-level=WARNING \
        -DCMAKE_CXX_COMPILER_LAUNCHER="env;CCACHE_BASEDIR=$PWD;CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime;ccache" \
        -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_UNITY_BUILD=ON "$@" >&2
}

# Makes Clang use GCC's standard library, and not the system's older one.
gcc_library_option() {
    echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}

# run_tests FOLDER [PATTERN]
# CTest counts a program as passed even if it skipped some of its tests, so those are listed last.
run_tests() {
    local status=0
    ctest --test-dir "$1" --output-on-failure --parallel "$(nproc)" ${2:+--tests-regex "$2"} || status=$?
    awk '/: Skipped$/ { getline why } /^\[  SKIPPED \].* ms\)$/ { print "SKIPPED " $4 ": " why }' \
        "$1"/Testing/Temporary/LastTest.log
    return $status
}
