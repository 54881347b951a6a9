#pragma once

#include "core/study/survey/correlations.h"
#include "widgets/common/controls.h"
#include "widgets/common/page.h"

class QSpinBox;

namespace plumbline {

class FigureFrame;
class GroupsPanel;
class TableFrame;

/// Which points move together: the zones, their process lines, and the correlations with their groups.
class ZonesPage : public Page {
    Q_OBJECT

public:
    explicit ZonesPage(Workspace& workspace);

private:
    void refresh() override;

    QWidget* makeZonesTab();
    QWidget* makeCorrelationTab();
    void showZones(const Zones& zones);
    void showCorrelations();
    void findZones();
    void moveSelectedPoint(int zone);
    void modelSelectedZone();

    QSpinBox* m_count;
    EnumBox<SeriesScale>* m_scale;
    QLabel* m_pointLabel;
    QComboBox* m_zoneOfPoint;
    QPushButton* m_modelZone;
    EnumBox<Likeness>* m_measure;
    FigureFrame* m_map;
    FigureFrame* m_elbow;
    TableFrame* m_table;
    FigureFrame* m_lines;
    FigureFrame* m_correlations;
    GroupsPanel* m_groups;
    std::shared_ptr<Job> m_finding;
};

} // namespace plumbline
