#pragma once

#include "widgets/report/pagination.h"
#include "widgets/report/table_layout.h"

namespace plumbline {

/// Pages that are filled from the top down.
class Sheets {
public:
    static constexpr double left = 20 * pixelsPerMillimetre;
    static constexpr double width = textMillimetres * pixelsPerMillimetre;
    static constexpr double top = 18 * pixelsPerMillimetre;
    static constexpr double bottom = paperSize.height() - 20 * pixelsPerMillimetre;

    std::vector<PrintedPage>& pages() { return m_pages; }
    bool isAtTop() const { return m_y <= top; }
    double room() const { return bottom - m_y; }

    void skip(double height) { m_y += height; }
    /// Unless the page is still empty.
    void breakPage();
    /// Leaves the place as it is.
    void put(PageItem::Content content, double height, double indent = 0);
    void rule(Ink::Role colour) { put(Rule{colour}, 0); }
    /// Goes on to further pages if it must, and leaves no single line on either side of a break.
    void write(const Lettering& text, double gap);
    void write(const SetRow& row);

private:
    std::vector<PrintedPage> m_pages{1};
    double m_y = top;
};

} // namespace plumbline
