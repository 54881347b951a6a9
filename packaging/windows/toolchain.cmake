# Cross-compiles for 64-bit Windows with what packaging/windows/libraries puts in its cache.
set(cache $ENV{PLUMBLINE_WINDOWS_CACHE})
set(tools ${cache}/tools/bin/x86_64-w64-mingw32)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER ${tools}-gcc)
set(CMAKE_CXX_COMPILER ${tools}-g++)
set(CMAKE_RC_COMPILER ${tools}-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wine)

# GCC does not align Windows' stack for AVX (its bug 54412), so no move of a vector may require alignment.
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -Wa,-mbig-obj")

set(CMAKE_FIND_ROOT_PATH ${cache}/prefix ${cache}/prebuilt/Library)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${cache}/prefix/lib/pkgconfig)
set(QT_HOST_PATH ${cache}/tools CACHE PATH "Qt's tools for this machine")
