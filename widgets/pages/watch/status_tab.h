#pragma once

#include "core/watch/findings.h"
#include "widgets/common/page.h"

class QLabel;

namespace plumbline {

class DayEdit;
class FigureFrame;
class TableFrame;

/// Every point's status, worst first and on the map, and the selected point against its model.
class StatusTab : public Page {
    Q_OBJECT

public:
    explicit StatusTab(Workspace& workspace);

private:
    void refresh() override;
    QWidget* makeBody();
    void resetDay();
    void showFindings(Findings findings);
    void showPoint();
    void acknowledge();
    void editLimits();

    DayEdit* m_asOf;
    QLabel* m_summary;
    QLabel* m_why;
    QPushButton* m_acknowledge;
    TableFrame* m_list;
    FigureFrame* m_map;
    FigureFrame* m_track;
    Shared<Project> m_judged; ///< What the findings were made from.
    Findings m_findings;
    std::optional<PointKind> m_mappedKind;
};

} // namespace plumbline
