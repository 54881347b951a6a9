#include "widgets/importing/sheets_tab.h"

#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {

SheetsTab::SheetsTab(const ImportSession& session)
    : m_session(session), m_sheets(new QComboBox), m_cells(new QTableWidget) {
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    dressTable(*m_cells);
    m_cells->verticalHeader()->show();
    m_cells->setShowGrid(true);
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);

    auto* top = new QHBoxLayout;
    top->addWidget(m_sheets);
    top->addWidget(noteLabel(tr("The first rows and columns. Rows in bold were taken as headings.")), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(top);
    column->addWidget(m_cells, 1);

    connect(m_sheets, &QComboBox::activated, this, &SheetsTab::showSheet);
    connect(&session, &ImportSession::changed, this, &SheetsTab::listSheets);
}

void SheetsTab::showEvent(QShowEvent* /*event*/) {
    listSheets();
}

void SheetsTab::listSheets() {
    if (!isVisible()) {
        return;
    }
    const int shown = m_sheets->currentIndex();
    m_sheets->clear();
    for (const SheetSummary& sheet : m_session.found().sheets) {
        m_sheets->addItem(QString::fromStdString(sheet.source));
    }
    m_sheets->setCurrentIndex(shown > 0 && shown < m_sheets->count() ? shown : 0);
    showSheet();
}

void SheetsTab::showSheet() {
    const SheetSummary sheet =
        m_sheets->count() > 0 ? m_session.found().sheets.at(m_sheets->currentIndex()) : SheetSummary();
    const Table& preview = sheet.preview;
    m_cells->setRowCount(static_cast<int>(preview.rows.size()));
    m_cells->setColumnCount(static_cast<int>(preview.headings.size()));
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        m_cells->setHorizontalHeaderItem(column, new QTableWidgetItem(translated(preview.headings[column])));
        for (int row = 0; row < m_cells->rowCount(); ++row) {
            auto* item = new QTableWidgetItem(
                QString::fromStdString(std::get<std::string>(preview.rows[row][column])));
            QFont font = m_cells->font();
            font.setBold(std::ranges::binary_search(sheet.headerRows, row));
            item->setFont(font);
            m_cells->setItem(row, column, item);
        }
    }
    m_cells->resizeColumnsToContents();
}

} // namespace plumbline
