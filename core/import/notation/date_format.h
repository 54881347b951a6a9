#pragma once

#include "core/base/calendar.h"

#include <array>

namespace plumbline {

/// A way of writing dates that cannot be told from one cell. Its name is one of these, or a pattern of Qt's
/// such as "yyMMdd HHmm". With an empty name it reads nothing.
class DateFormat {
public:
    static constexpr std::string_view digits = "digits"; ///< 20210301, 2021030108 or 202103010830.
    static constexpr std::string_view excel = "excel";   ///< Days as a spreadsheet counts them, from 1927 on.
    static constexpr std::string_view posix = "unix"; ///< Seconds or milliseconds since 1970, from 1973 on.
    static constexpr std::string_view matlab = "matlab"; ///< Days since the year 0.
    static constexpr std::string_view months = "months"; ///< Mar-21.
    /// Those that may be proposed, the likeliest first.
    static constexpr std::array guessable{digits, excel, posix, months};

    /// Throws a Question if a pattern lacks the year or the month.
    DateFormat(std::string_view name, bool since1904);

    std::optional<Instant> read(std::string_view text) const;
    bool empty() const { return m_name.empty(); }
    /// A pattern is the only way in which its column is read. The others leave plain dates as they are.
    bool isPattern() const;

private:
    std::optional<Instant> readPattern(std::string_view text) const;

    std::string m_name;
    bool m_since1904;
};

} // namespace plumbline
