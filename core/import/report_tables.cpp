#include "core/import/report_tables.h"

namespace plumbline {
namespace {

Table::Cell countCell(std::size_t count) {
    return Table::count(static_cast<std::int64_t>(count));
}

void noteUnlisted(Table& table, std::size_t listed, std::size_t total) {
    if (total > listed) {
        table.notes.push_back(Message::tr("%1 more are counted but not listed.").arg(total - listed));
    }
}

} // namespace

Table seriesTable(const ImportReport& report) {
    Table table{Message::tr("Columns"),
                {Message::tr("Name"), Message::tr("Role"), Message::tr("Readings"), Message::tr("New"),
                 Message::tr("From"), Message::tr("To"), Message::tr("Remark")}};
    for (const SeriesOutcome& series : report.series) {
        table.rows.push_back({series.name, labelOf(series.role), countCell(series.readings),
                              countCell(series.added),
                              series.span ? Table::date(series.span->first) : Table::Cell(),
                              series.span ? Table::date(series.span->last) : Table::Cell(), series.reason});
    }
    return table;
}

Table omissionsTable(const ImportFindings& findings) {
    Table table{Message::tr("Left out"),
                {Message::tr("Source"), Message::tr("Cells"), Message::tr("Content"), Message::tr("Reason")}};
    std::size_t listed = 0;
    for (const Omission& omission : findings.omissions.items) {
        table.rows.push_back({omission.source, omission.place, omission.content, labelOf(omission.reason)});
        listed += omission.count;
    }
    noteUnlisted(table, listed, findings.omissions.total);
    if (findings.listedBefore > 0) {
        table.notes.push_back(
            Message::tr("%1 more were listed by an earlier import.").arg(findings.listedBefore));
    }
    return table;
}

Table conflictsTable(const ImportFindings& findings) {
    Table table{Message::tr("Conflicts"),
                {Message::tr("Series"), Message::tr("Date"), Message::tr("Value kept"),
                 Message::tr("Value dropped"), Message::tr("Source")}};
    for (const Conflict& conflict : findings.conflicts.items) {
        table.rows.push_back({conflict.series, Table::Time{conflict.time}, Table::Number{conflict.kept},
                              Table::Number{conflict.dropped}, conflict.source});
    }
    noteUnlisted(table, table.rows.size(), findings.conflicts.total);
    return table;
}

Table commentsTable(const ImportFindings& findings) {
    Table table{Message::tr("Comments"),
                {Message::tr("Series"), Message::tr("Date"), Message::tr("Comment"), Message::tr("Source"),
                 Message::tr("Cell")}};
    for (const FoundComment& comment : findings.comments) {
        table.rows.push_back({comment.series, comment.day ? Table::date(*comment.day) : Table::Cell(),
                              comment.text, comment.source, comment.place});
    }
    return table;
}

Message importSummary(const ImportReport& report) {
    return Message::tr("New readings: %1. Cells or rows left out: %2. Conflicts: %3.")
        .arg(report.added())
        .arg(report.findings.omissions.total)
        .arg(report.findings.conflicts.total);
}

} // namespace plumbline
