#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace plumbline {

class FigureFrame;

/// The dam map above a list of all points that can be searched. Either selects a point for every page.
/// Both show the zones, or on the Watch page the statuses. What needs a look is announced on every page.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Workspace& workspace, QWidget* parent = nullptr);

    void focusSearch();

private:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void fillList();
    void filterList();
    void showSelectedPoint();
    void drawMap();
    void showAlarm();

    Workspace& m_workspace;
    QPushButton* m_alarm;
    FigureFrame* m_map;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    PointFamily m_mappedFamily;
};

} // namespace plumbline
