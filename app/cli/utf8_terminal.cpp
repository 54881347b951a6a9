#include "app/cli/utf8_terminal.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#endif

namespace plumbline {
namespace {

constexpr unsigned utf8CodePage = 65001;

/// Returns the one before.
unsigned exchangeCodePage(unsigned page) {
#ifdef _WIN32
    const unsigned former = GetConsoleOutputCP();
    SetConsoleOutputCP(page);
    return former;
#else
    return page;
#endif
}

} // namespace

Utf8Terminal::Utf8Terminal() : m_formerCodePage(exchangeCodePage(utf8CodePage)) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

Utf8Terminal::~Utf8Terminal() {
    exchangeCodePage(m_formerCodePage);
}

} // namespace plumbline
