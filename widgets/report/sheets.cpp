#include "widgets/report/sheets.h"

namespace plumbline {

void Sheets::breakPage() {
    if (!isAtTop()) {
        m_pages.emplace_back();
        m_y = top;
    }
}

void Sheets::put(PageItem::Content content, double height, double indent) {
    m_pages.back().push_back({{left + indent, m_y, width - indent, height}, std::move(content)});
}

void Sheets::write(const Lettering& text, double gap) {
    const std::vector<int> starts = text.lineStartsAt(width);
    for (Index line = 0; line < std::ssize(starts);) {
        const Index remaining = std::ssize(starts) - line;
        const auto fitting = static_cast<Index>(room() / text.lineHeight() + 1e-6);
        const Index lines = fitting >= remaining ? remaining : std::min(fitting, remaining - 2);
        if (lines == remaining || lines >= 2) {
            Lettering piece = text;
            piece.text =
                text.text.mid(starts[line], lines < remaining ? starts[line + lines] - starts[line] : -1);
            const double height = static_cast<double>(lines) * text.lineHeight();
            put(std::move(piece), height);
            skip(height);
            line += lines;
        }
        if (line < std::ssize(starts)) {
            breakPage();
        }
    }
    skip(gap);
}

void Sheets::write(const SetRow& row) {
    for (const PageItem& cell : row.cells) {
        m_pages.back().push_back({cell.box.translated(left, m_y), cell.content});
    }
    skip(row.height);
}

} // namespace plumbline
