#pragma once

#include "widgets/importing/import_session.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace plumbline {

/// The top of each sheet as it is written, with the rows that were taken as headings in bold.
class SheetsTab : public QWidget {
    Q_OBJECT

public:
    explicit SheetsTab(const ImportSession& session);

private:
    void showEvent(QShowEvent* event) override;
    void listSheets();
    void showSheet();

    const ImportSession& m_session;
    QComboBox* m_sheets;
    QTableWidget* m_cells;
};

} // namespace plumbline
