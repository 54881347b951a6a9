#include "core/import/import_findings.h"

namespace plumbline {

EnumNames<OmissionReason> namesOf(OmissionReason /*tag*/) {
    using enum OmissionReason;
    return {{OutsideTable, "outside-table", Message::tr("The row is above the readings and names no column")},
            {NoDate, "no-date", Message::tr("The row has no valid date")},
            {BadTime, "bad-time", Message::tr("The row's time of day is not valid")},
            {Future, "future", Message::tr("Its date is more than two days ahead")},
            {NoPointName, "no-point", Message::tr("The row names no point")},
            {Incomplete, "incomplete", Message::tr("The line is incomplete")},
            {TooManyCells, "too-many-cells", Message::tr("The line has more cells than there are headings")},
            {Repeated, "repeated", Message::tr("It repeats an earlier reading")},
            {Gap, "gap", Message::tr("It marks a missing reading")},
            {GapCode, "gap-code", Message::tr("It is a logger's code for a missing reading")},
            {NotANumber, "not-a-number", Message::tr("It is not a number")},
            {Impossible, "impossible", Message::tr("No such load can have this value")},
            {OtherUnit, "other-unit", Message::tr("Its unit is not that of the point's first reading")},
            {NoPosition, "no-position", Message::tr("It was not understood as a position")},
            {Ignored, "ignored", Message::tr("The row or column is not read")},
            {HiddenSheet, "hidden-sheet", Message::tr("The sheet is hidden")},
            {NoTable, "no-table", Message::tr("The sheet has no table of dated readings under headings")}};
}

void ImportFindings::note(Message message) {
    if (std::ranges::find(notes, message) == notes.end()) {
        notes.push_back(std::move(message));
    }
}

void ImportFindings::append(const ImportFindings& other) {
    omissions.append(other.omissions);
    conflicts.append(other.conflicts);
    const std::size_t taken = std::min(other.marks.size(), Listing<Omission>::longest - marks.size());
    marks.insert(marks.end(), other.marks.begin(), other.marks.begin() + taken);
    listedBefore += other.listedBefore;
    comments.insert(comments.end(), other.comments.begin(), other.comments.end());
    for (const Message& message : other.notes) {
        note(message);
    }
}

void ImportFindings::attributeTo(const std::string& series) {
    for (Conflict& conflict : conflicts.items) {
        conflict.series = series;
    }
    for (FoundComment& comment : comments) {
        comment.series = series;
    }
}

} // namespace plumbline
