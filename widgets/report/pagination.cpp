#include "widgets/report/pagination.h"

#include "widgets/report/table_layout.h"
#include "widgets/state/text.h"

#include <QFontMetricsF>

namespace plumbline {
namespace {

constexpr double textWidthMillimetres = 170;
constexpr double textLeft = 20 * pixelsPerMillimetre;
constexpr double textWidth = textWidthMillimetres * pixelsPerMillimetre;
constexpr double textTop = 17 * pixelsPerMillimetre;
constexpr double textBottom = paperSize.height() - 20 * pixelsPerMillimetre;
constexpr double blockGap = 14;
constexpr double contentsRow = 19;

double heightOf(const Figure& figure) {
    return naturalHeight(figure, textWidthMillimetres) * pixelsPerMillimetre;
}

bool isHeading(const Report::Block& block) {
    return std::holds_alternative<Heading>(block);
}

class Paginator {
public:
    explicit Paginator(const Report& report) : m_paged{.title = translated(report.title)} {
        startSheet();
        m_y += 20;
        write({m_paged.title, reportFont(24, true)}, 4);
        write({translated(report.subtitle), reportFont(13), Ink::Muted}, 12);
        rule(Ink::Muted);
        m_contentsTop = m_y + 12;
        m_y += 24;
        for (const Report::Block& block : report.blocks) {
            const auto* heading = std::get_if<Heading>(&block);
            m_y += heading != nullptr && heading->level == 1 ? contentsRow : 0;
        }
    }

    void operator()(const Heading& heading) {
        if (heading.startsPage) {
            breakPage();
        }
        m_sections += heading.level == 1 ? 1 : 0;
        m_parts = heading.level == 1 ? 0 : m_parts + 1;
        const QString number =
            heading.level == 1 ? QString::number(m_sections) : QString("%1.%2").arg(m_sections).arg(m_parts);
        m_headings.push_back({verbatim(number + "  " + translated(heading.text)), heading.level});
    }

    void operator()(const Paragraph& paragraph) {
        const Lettering text{sentences(paragraph.sentences), reportFont(11)};
        makeRoom(text.heightAt(textWidth));
        write(text, blockGap);
    }

    void operator()(Figure figure) {
        const Lettering caption{
            translated(Message::tr("Figure %1. %2").arg(++m_paged.figures).arg(figure.title)),
            reportFont(10, true)};
        const double captionHeight = caption.heightAt(textWidth) + 2;
        figure.title = {};
        // A figure gives up a little of its height before it leaves a hole on the page.
        makeRoom(0.85 * heightOf(figure) + captionHeight);
        const double height = std::min(m_squeeze * heightOf(figure), textBottom - m_y - captionHeight);
        m_paged.pages.back().push_back({{textLeft, m_y, textWidth, height}, std::move(figure)});
        m_y += height + 2;
        write(caption, blockGap);
    }

    void operator()(const Table& table) {
        const std::vector<SetRow> rows = setRows(table, textWidth);
        const Lettering notes{sentences(table.notes), reportFont(9), Ink::Muted};
        const double notesHeight = table.notes.empty() ? 0 : notes.heightAt(textWidth) + 4;
        const Lettering caption{
            translated(Message::tr("Table %1. %2").arg(++m_paged.tables).arg(table.title)),
            reportFont(10, true)};
        // A short table stays in one piece, and a long one starts with a few rows.
        const std::size_t together = rows.size() <= 16 ? rows.size() : 4;
        double opening = caption.heightAt(textWidth) + 4 + notesHeight;
        for (std::size_t row = 0; row < together; ++row) {
            opening += rows[row].height;
        }
        makeRoom(opening);
        startTable(caption, rows.front());
        for (std::size_t row = 1; row < rows.size(); ++row) {
            if (m_y + rows[row].height + (row + 1 == rows.size() ? notesHeight : 0) > textBottom) {
                startSheet();
                startTable({translated(Message::tr("Table %1, continued").arg(m_paged.tables)), caption.font},
                           rows.front());
            }
            place(rows[row]);
            rule(row + 1 == rows.size() ? Ink::Muted : Ink::Concrete);
        }
        m_y += 4;
        if (!table.notes.empty()) {
            write(notes, 0);
        }
        m_y += blockGap;
    }

    PagedReport finish() {
        const QFont font = reportFont(9);
        const QString title =
            QFontMetricsF(font).elidedText(m_paged.title.simplified(), Qt::ElideRight, 0.75 * textWidth);
        const QRectF foot(textLeft, textBottom + 24, textWidth, 12);
        for (int ordinal = 1; PrintedPage & page : m_paged.pages) {
            const QString number =
                translated(Message::tr("Page %1 of %2").arg(ordinal++).arg(m_paged.pages.size()));
            page.push_back({foot.translated(0, -5), Rule{Ink::Faint}});
            page.push_back({foot, Lettering{title, font, Ink::Muted}});
            page.push_back({foot, Lettering{number, font, Ink::Muted, Qt::AlignRight}});
        }
        return std::move(m_paged);
    }

    /// Keeps the blocks of one part on one page, with their figures a little lower if that makes them fit.
    void keepTogether(std::span<const Report::Block> part) {
        constexpr double lineOfText = 18;
        double figures = 0;
        double rest = 2 * lineOfText * static_cast<double>(m_headings.size() + 1);
        for (const Report::Block& block : part) {
            rest += lineOfText + blockGap;
            if (const auto* figure = std::get_if<Figure>(&block)) {
                figures += heightOf(*figure);
            } else if (const auto* table = std::get_if<Table>(&block)) {
                rest += lineOfText * static_cast<double>(table->rows.size() + 2 + table->notes.size());
            }
        }
        const auto squeezeFor = [&](double top) {
            return std::min(1.0, (textBottom - top - rest) / std::max(figures, 1.0));
        };
        constexpr double tightest = 0.8;
        if (squeezeFor(m_y) < tightest && squeezeFor(textTop) >= tightest) {
            breakPage();
        }
        m_squeeze = squeezeFor(m_y) >= tightest ? squeezeFor(m_y) : 1;
    }

    /// Unless the page is still empty.
    void breakPage() {
        if (m_y > textTop) {
            startSheet();
        }
    }

private:
    static Lettering letteringOf(const Heading& heading) {
        return {translated(heading.text), reportFont(heading.level == 1 ? 16 : 12, true)};
    }

    void startSheet() {
        m_paged.pages.emplace_back();
        m_y = textTop;
    }

    /// Finds room for a block together with the headings that wait for it, and writes those.
    void makeRoom(double height) {
        constexpr double before = 8;
        constexpr double after = 6;
        for (const Heading& heading : m_headings) {
            height += before + letteringOf(heading).heightAt(textWidth) + after;
        }
        if (m_y + height > textBottom) {
            breakPage();
        }
        for (const Heading& heading : std::exchange(m_headings, {})) {
            m_y += m_y > textTop ? before : 0;
            write(letteringOf(heading), after);
            if (heading.level == 1) {
                listInContents(translated(heading.text));
            }
        }
    }

    void listInContents(const QString& name) {
        const QRectF row(textLeft, m_contentsTop, textWidth, contentsRow);
        PrintedPage& first = m_paged.pages.front();
        first.push_back({row, Lettering{name, reportFont(11)}});
        first.push_back({row, Lettering{QString::number(m_paged.pages.size()), reportFont(11), Ink::Text,
                                        Qt::AlignRight}});
        m_contentsTop += contentsRow;
    }

    void write(const Lettering& text, double gap) {
        const double height = text.heightAt(textWidth);
        m_paged.pages.back().push_back({{textLeft, m_y, textWidth, height}, text});
        m_y += height + gap;
    }

    void rule(Ink::Role colour) {
        m_paged.pages.back().push_back({{textLeft, m_y, textWidth, 0}, Rule{colour}});
    }

    void startTable(const Lettering& caption, const SetRow& headings) {
        write(caption, 4);
        rule(Ink::Muted);
        place(headings);
        rule(Ink::Muted);
    }

    void place(const SetRow& row) {
        for (const PageItem& cell : row.cells) {
            m_paged.pages.back().push_back({cell.box.translated(textLeft, m_y), cell.content});
        }
        m_y += row.height;
    }

    PagedReport m_paged;
    double m_y = 0;
    double m_squeeze = 1;
    double m_contentsTop = 0;
    int m_sections = 0;
    int m_parts = 0;
    std::vector<Heading> m_headings; ///< Numbered, and waiting for the block that follows.
};

} // namespace

PagedReport paginate(const Report& report, const Progress& progress) {
    Paginator paginator(report);
    for (auto block = report.blocks.begin(); block != report.blocks.end(); ++block) {
        progress.throwIfCancelled();
        if (isHeading(*block)) {
            paginator.keepTogether({block + 1, std::find_if(block + 1, report.blocks.end(), isHeading)});
        }
        std::visit(paginator, *block);
    }
    return paginator.finish();
}

PagedReport pagedReportOf(const Shared<Project>& project, const Progress& progress) {
    return paginate(composeReport(project, progress), progress);
}

} // namespace plumbline
