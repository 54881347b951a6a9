#pragma once

#include "widgets/state/workspace.h"

#include <QFrame>

class QTableView;

namespace plumbline {

class PointsModel;

/// Where the user describes the points. What is typed goes into every selected cell of its column, and a
/// block of cells can be pasted from a spreadsheet.
class PointsTable : public QFrame {
    Q_OBJECT

public:
    explicit PointsTable(Workspace& workspace, QWidget* parent = nullptr);

private:
    void showEvent(QShowEvent* event) override;
    void showSelectedPoint();
    void paste();
    void clearSelected();

    Workspace& m_workspace;
    PointsModel* m_model;
    QTableView* m_view;
};

} // namespace plumbline
