#include "widgets/report/pagination.h"

#include "widgets/report/opening_pages.h"
#include "widgets/report/report_text.h"
#include "widgets/state/text.h"

#include <numeric>

namespace plumbline {
namespace {

constexpr double blockGap = 14;

class Paginator {
public:
    explicit Paginator(const Shared<Report>& report)
        : m_paged{report}, m_contents(writeOpening(m_sheets, *report)) {}

    void operator()(const Heading& heading) {
        if (heading.startsPage) {
            m_sheets.breakPage();
        }
        m_headings.push_back(heading);
    }

    void operator()(const Paragraph& paragraph) {
        Lettering text{sentences(paragraph.sentences), reportFont(13)};
        if (paragraph.voice == Paragraph::Voice::ToReview) {
            text.colour = Ink::Alert;
            text.font.setItalic(true);
        }
        makeRoom(std::min(text.heightAt(Sheets::width), 3 * text.lineHeight()));
        m_sheets.write(text, 9);
    }

    void operator()(const Figure& figure) {
        const Lettering caption{captionOf(figure, QString::number(++m_figures)), reportFont(11, true)};
        const double captionHeight = caption.heightAt(Sheets::width) + 2;
        const double natural = naturalHeight(untitled(figure), textMillimetres) * pixelsPerMillimetre;
        // A figure gives up a little of its height before it leaves a hole on the page.
        makeRoom(0.85 * natural + captionHeight);
        const double height = std::min(natural, m_sheets.room() - captionHeight);
        m_sheets.put(&figure, height);
        m_sheets.skip(height + 2);
        m_sheets.write(caption, blockGap);
    }

    void operator()(const Table& table) {
        const std::vector<SetRow> rows = setRows(table, Sheets::width);
        const Lettering notes{sentences(table.notes), reportFont(10), Ink::Muted};
        const double notesHeight = table.notes.empty() ? 0 : notes.heightAt(Sheets::width) + 4;
        const Lettering caption{captionOf(table, QString::number(++m_tables)), reportFont(11, true)};
        // A short table stays in one piece, and a long one starts with a few rows.
        const auto heightOf = [&](std::size_t count) {
            return std::accumulate(rows.begin(), rows.begin() + std::min(count, rows.size()), 0.0,
                                   [](double sum, const SetRow& row) { return sum + row.height; });
        };
        const double whole = heightOf(rows.size()) + notesHeight;
        makeRoom(caption.heightAt(Sheets::width) + 4 +
                 (whole < paperSize.height() / 4 ? whole : heightOf(4)));
        startTable(caption, rows.front());
        for (std::size_t row = 1; row < rows.size(); ++row) {
            const bool isLast = row + 1 == rows.size();
            if (rows[row].height + (isLast ? notesHeight : 0) > m_sheets.room()) {
                m_sheets.breakPage();
                startTable({translated(Message::tr("Table %1, continued").arg(m_tables)), caption.font},
                           rows.front());
            }
            m_sheets.write(rows[row]);
            m_sheets.rule(isLast ? Ink::Muted : Ink::Concrete);
        }
        m_sheets.skip(4);
        m_sheets.write(notes, blockGap);
    }

    PagedReport finish() {
        makeRoom(0);
        m_paged.pages = std::move(m_sheets.pages());
        for (auto place = m_contents.begin(); const Heading& heading : contentsOf(*m_paged.source)) {
            const auto [page, item] = *place++;
            std::get<Lettering>(m_paged.pages[page][item].content).text =
                QString::number(m_paged.pageOfHeading.at(heading.number));
        }
        writeFeet(m_paged.pages, *m_paged.source);
        return std::move(m_paged);
    }

private:
    static Lettering letteringOf(const Heading& heading) {
        return {headingText(heading), reportFont(heading.level == 1 ? 19 : 14, true)};
    }

    /// Finds room for a block together with the headings that wait for it, and writes those.
    void makeRoom(double height) {
        constexpr double before = 10;
        constexpr double after = 6;
        for (const Heading& heading : m_headings) {
            height += before + letteringOf(heading).heightAt(Sheets::width) + after;
        }
        if (height > m_sheets.room()) {
            m_sheets.breakPage();
        }
        for (const Heading& heading : std::exchange(m_headings, {})) {
            if (m_sheets.isAtTop()) {
                m_paged.topHeadings.insert(heading.number);
            } else {
                m_sheets.skip(before);
            }
            m_sheets.write(letteringOf(heading), after);
            m_paged.pageOfHeading[heading.number] = static_cast<int>(m_sheets.pages().size());
        }
    }

    void startTable(const Lettering& caption, const SetRow& headings) {
        m_sheets.write(caption, 4);
        m_sheets.rule(Ink::Muted);
        m_sheets.write(headings);
        m_sheets.rule(Ink::Muted);
    }

    PagedReport m_paged;
    Sheets m_sheets;
    std::vector<std::pair<std::size_t, std::size_t>> m_contents;
    int m_figures = 0;
    int m_tables = 0;
    std::vector<Heading> m_headings; ///< Waiting for the block that follows.
};

} // namespace

PagedReport paginate(const Shared<Report>& report, const Progress& progress) {
    progress.beginStage(Message::tr("Setting the pages"));
    Paginator paginator(report);
    for (const Report::Block& block : report->blocks) {
        std::visit(paginator, block);
        progress.advance(1.0 / static_cast<double>(report->blocks.size()));
    }
    return paginator.finish();
}

PagedReport pagedReportOf(const Shared<Project>& project, const ReportRequest& request,
                          const Progress& progress) {
    const Shared report(composeReport(project, request, progress.part(0.85)));
    return paginate(report, progress.part(0.15));
}

} // namespace plumbline
