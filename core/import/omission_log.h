#pragma once

#include "core/import/import_findings.h"
#include "core/import/sheets/sheet.h"

namespace plumbline {

/// Lists what is left out of one sheet, joining cells that follow each other and are alike.
class OmissionLog {
public:
    /// Lists no more than `room` entries, and counts the rest.
    OmissionLog(const Worksheet& sheet, const std::string& source, Listing<Omission>& listing,
                std::size_t room = Listing<Omission>::longest)
        : m_sheet(sheet), m_source(source), m_listing(listing), m_room(room) {}

    void addCell(int row, int column, OmissionReason reason);
    void addRow(int row, OmissionReason reason);

private:
    const Worksheet& m_sheet;
    const std::string& m_source;
    Listing<Omission>& m_listing;
    std::size_t m_room;
    CellRange m_run{.bottom = -2};
};

/// The start of a long text, with an ellipsis.
std::string shortened(const std::string& text);

} // namespace plumbline
