# How each library is made for Windows, in order. Sourced by ./libraries.
# Qt is linked dynamically, as its licence prefers and its plugins need; the small libraries are static.
steps=(compiler prebuilt conda_notices list_sources qt_base qt_svg qt_charts qcustomplot headers openblas zlib hdf5 tbb fftw
    highway xgboost libzip xlsxwriter muparser fmt small_libraries test_libraries)

# The newest MinGW of conda-forge; Debian 12's cannot compile Qt 6.8. Qt's tools must be of the version that they build.
compiler() {
    micromamba create -y -p "$cache/tools" -c conda-forge --override-channels gxx_win-64=15.2.0 qt6-main=6.8.2
}

# These two have a C interface, so any compiler's build serves. Qt reads GB18030 only through ICU.
prebuilt() {
    micromamba create -y -p "$cache/prebuilt" -c conda-forge --override-channels --platform win-64 \
        libopenblas=0.3.31 icu=78.3
    cp -L "$cache"/prebuilt/Library/bin/icu{dt,in,uc}78.dll "$prefix/bin"
}

conda_notices() {
    local record
    for record in "$cache"/prebuilt/conda-meta/{libopenblas,icu}-*.json \
        "$cache"/tools/conda-meta/mingw-w64-ucrt-x86_64-crt-git-*.json; do
        cp -rT "$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$record")/info/licenses" \
            "$prefix/notices/$(basename "$record" .json)"
    done
    cp -rT "$cache/tools/share/licenses/gcc" "$prefix/notices/gcc-15.2.0"
}

qt_base() {
    unpack qt6-base 6.8.2
    make_with_cmake -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON -DINPUT_opengl=no -DFEATURE_icu=ON \
        -DFEATURE_{sql,network,dbus,vulkan,pkg_config,system_zlib,concurrent,xml,androiddeployqt,qmake}=OFF \
        -DFEATURE_tabletevent=OFF \
        -DICU_{UC_LIBRARY_RELEASE="$cache/prebuilt/Library/lib/icuuc.lib",I18N_LIBRARY_RELEASE="$cache/prebuilt/Library/lib/icuin.lib",DATA_LIBRARY_RELEASE="$cache/prebuilt/Library/lib/icudt.lib"}
}

qt_svg() {
    unpack qt6-svg 6.8.2
    make_with_cmake -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON
}

qt_charts() {
    unpack qt6-charts 6.8.2
    make_with_cmake -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON
}

qcustomplot() {
    unpack qcustomplot 2.1.0
    make_with_cmake -DBUILD_SHARED_LIBS=ON -DUSE_QT_VERSION=6
    cp qcustomplot.h "$prefix/include"
}

# Libraries that are only headers are the same on every system, so they are this machine's.
headers() {
    ln -sfn /usr/include/{boost,CLI,eigen3,nlohmann,lapack.h,lapacke.h,lapacke_mangling.h} "$prefix/include"
    cd /usr && cp -r --parents -t "$prefix" share/{eigen3,cmake/{CLI11,nlohmann_json}}
    printf '%s\n' 'add_library(Boost::headers INTERFACE IMPORTED)' \
        "target_include_directories(Boost::headers INTERFACE \"$prefix/include\")" |
        install -D -m 644 /dev/stdin "$prefix/share/cmake/Boost/BoostConfig.cmake"
}

# It asks Visual C++'s runtime, which may not be passed on, for six functions that Windows' own has too.
openblas() {
    LC_ALL=C sed 's/VCRUNTIME140\.dll/ucrtbase.dll\x00\x00\x00\x00/' "$cache/prebuilt/Library/bin/openblas.dll" \
        >"$prefix/bin/openblas.dll"
    describe openblas 0.3.31 "$prefix/bin/openblas.dll"
    describe lapacke 0.3.31 "$prefix/bin/openblas.dll"
}

zlib() {
    unpack zlib 1.3.1
    "$cross-gcc" -O2 -c ./*.c && "$cross-ar" rcs "$prefix/lib/libz.a" ./*.o
    cp zlib.h zconf.h "$prefix/include"
    describe zlib 1.3.1 -lz
}

# HDF5 is thread-safe on Windows only as a DLL.
hdf5() {
    unpack hdf5 1.14.5
    make_with_cmake -DBUILD_SHARED_LIBS=ON -DONLY_SHARED_LIBS=ON -DHDF5_{ENABLE_THREADSAFE,DISABLE_COMPILER_WARNINGS}=ON \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -D_GNU_SOURCE" \
        -DHDF5_BUILD_{TOOLS,UTILS,EXAMPLES,HL_LIB}=OFF -DHDF5_ENABLE_{SZIP_SUPPORT,NONSTANDARD_FEATURE_FLOAT16}=OFF
}

tbb() {
    unpack onetbb 2022.1.0
    make_with_cmake -DBUILD_SHARED_LIBS=ON -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF
}

fftw() {
    unpack fftw3 3.3.10
    make_with_cmake -DBUILD_TESTS=OFF -DDISABLE_FORTRAN=ON -DENABLE_{SSE2,AVX}=ON -DCMAKE_C_FLAGS_RELEASE="-O2 -DWITH_OUR_MALLOC"
}

highway() {
    unpack highway 1.0.3
    make_with_cmake -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    cp -r hwy/contrib "$prefix/include/hwy"
}

xgboost() {
    unpack dmlc-core 0.5
    # MinGW's headers are in lower case.
    sed -i -E 's/<(Shlwapi|Windows)\.h>/<\L\1.h>/' include/dmlc/*.h src/io/*.cc
    make_with_cmake -DUSE_OPENMP=OFF
    unpack xgboost 1.7.4
    sed -i 's/dmlc SHARED IMPORTED/dmlc STATIC IMPORTED/' CMakeLists.txt
    make_with_cmake -DUSE_OPENMP=OFF -DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$prefix/include" \
        -DCMAKE_CXX_STANDARD_LIBRARIES="-lshlwapi -lws2_32"
}

libzip() {
    unpack libzip 1.11.3
    make_with_cmake -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,ZSTD,WINDOWS_CRYPTO}=OFF
    describe libzip 1.11.3 -lzip -lz -ladvapi32
}

xlsxwriter() {
    unpack libxlsxwriter 1.1.4
    sed -i 's/ZLIB REQUIRED "1.0"/ZLIB 1.0 REQUIRED/' CMakeLists.txt # CMake takes it for a component.
    make_with_cmake
    describe xlsxwriter 1.1.4 -lxlsxwriter -lz
}

muparser() {
    unpack muparser 2.3.3
    make_with_cmake -DBUILD_SHARED_LIBS=ON -DENABLE_{SAMPLES,OPENMP}=OFF
}

fmt() {
    unpack fmtlib 9.1.0
    make_with_cmake -DFMT_{TEST,DOC}=OFF
}

# One source file each.
small_libraries() {
    unpack libcsv 3.0.3
    "$cross-gcc" -O2 -c libcsv.c && "$cross-ar" rcs "$prefix/lib/libcsv.a" libcsv.o
    cp csv.h "$prefix/include"
    unpack xxhash 0.8.1
    "$cross-gcc" -O2 -c xxhash.c && "$cross-ar" rcs "$prefix/lib/libxxhash.a" xxhash.o
    cp xxhash.h "$prefix/include"
    describe libxxhash 0.8.1 -lxxhash
    unpack libsvm 3.24
    "$cross-g++" -O2 -c svm.cpp && "$cross-ar" rcs "$prefix/lib/libsvm.a" svm.o
    install -D svm.h "$prefix/include/libsvm/svm.h"
}

test_libraries() {
    unpack googletest 1.12.1
    make_with_cmake
    unpack rapidcheck 0~1048
    make_with_cmake -DRC_INSTALL_ALL_EXTRAS=ON
    rm "$prefix"/notices/{googletest,rapidcheck}.txt # They are not shipped.
}
