#pragma once

namespace plumbline {

/// While it lives, a Windows console shows the program's output as UTF-8, and a file gets the same bytes as
/// on Linux.
class Utf8Terminal {
public:
    Utf8Terminal();
    ~Utf8Terminal();
    Utf8Terminal(const Utf8Terminal&) = delete;
    Utf8Terminal& operator=(const Utf8Terminal&) = delete;

private:
    unsigned m_formerCodePage;
};

} // namespace plumbline
