#pragma once

#include "core/base/calendar.h"
#include "core/base/enum_names.h"

#include <optional>

namespace plumbline {

enum class OmissionReason {
    OutsideTable,
    NoDate,
    BadTime,
    Future,
    NoPointName,
    Incomplete,
    TooManyCells,
    Repeated,
    Gap,
    GapCode,
    NotANumber,
    Impossible,
    OtherUnit,
    NoPosition,
    Ignored,
    HiddenSheet,
    NoTable,
};
EnumNames<OmissionReason> namesOf(OmissionReason);

/// A cell, a row or a sheet that was not imported, or a run of them that are alike.
struct Omission {
    std::string source; ///< The file, and the sheet if it has any.
    std::string place;  ///< Such as "C12" or "C12:C40"; empty for a whole sheet.
    std::string content;
    OmissionReason reason = OmissionReason::NotANumber;
    std::size_t count = 1;
};

/// Two values for one series at one time.
struct Conflict {
    std::string series;
    Instant time = 0;
    double kept = 0;
    double dropped = 0;
    std::string source; ///< Where the newer value stands.
};

/// A workbook's comment on a cell, which often records a re-zeroing or a replacement.
struct FoundComment {
    std::string source;
    std::string place;
    std::string series;     ///< Empty if the cell is in no series.
    std::optional<Day> day; ///< Unset if the cell is in no dated row.
    std::string text;
};

/// Everything is counted, but only so much is listed, so that a file of rubbish cannot fill the memory.
template <class Item>
struct Listing {
    static constexpr std::size_t longest = 200'000;

    std::vector<Item> items;
    std::size_t total = 0;

    void add(Item item, std::size_t count = 1) {
        total += count;
        if (items.size() < longest) {
            items.push_back(std::move(item));
        }
    }
    void append(const Listing& other) {
        total += other.total;
        const std::size_t taken = std::min(other.items.size(), longest - items.size());
        items.insert(items.end(), other.items.begin(), other.items.begin() + taken);
    }
};

/// What the user should know about an import, besides the readings.
struct ImportFindings {
    Listing<Omission> omissions;
    Listing<Conflict> conflicts;
    std::vector<FoundComment> comments;
    std::vector<Message> notes;
    std::vector<std::int64_t> marks; ///< For OmissionMarks: one for each cell or row that is newly left out.
    std::size_t listedBefore = 0;    ///< How many others an earlier import has listed.

    /// Adds a note unless it is there already.
    void note(Message message);
    void append(const ImportFindings& other);
    /// Names the series that the conflicts and comments are about.
    void attributeTo(const std::string& series);
};

} // namespace plumbline
