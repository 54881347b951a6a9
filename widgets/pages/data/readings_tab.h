#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace plumbline {

class ReadingsModel;
struct ReadingsGrid;

/// Every reading within the time window, as imported.
class ReadingsTab : public QWidget {
    Q_OBJECT

public:
    explicit ReadingsTab(Workspace& workspace);

    void refresh();

private:
    void showEvent(QShowEvent* event) override;
    void showGrid(ReadingsGrid grid);
    void copySelection() const;
    void exportAll();

    Workspace& m_workspace;
    ReadingsModel* m_model;
    QTableView* m_view;
    QLabel* m_note;
};

} // namespace plumbline
