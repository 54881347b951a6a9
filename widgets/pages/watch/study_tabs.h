#pragma once

#include "core/watch/detectability.h"
#include "core/watch/what_if.h"
#include "widgets/common/page.h"

class QComboBox;
class QLineEdit;

namespace plumbline {

class DayEdit;
class FigureFrame;
class TableFrame;

/// The selected point's corrected readings, and every point's drift.
class DriftTab : public Page {
    Q_OBJECT

public:
    explicit DriftTab(Workspace& workspace);

private:
    void refresh() override;

    FigureFrame* m_figure;
    TableFrame* m_table;
    Shared<Project> m_tabled;
};

/// What the adopted models expect under loads that the user chooses.
class WhatIfTab : public Page {
    Q_OBJECT

public:
    explicit WhatIfTab(Workspace& workspace);

private:
    void refresh() override;
    void startFromLatestLoads();
    /// Also lists the loads afresh.
    Scenario typedScenario();

    DayEdit* m_day;
    QLineEdit* m_level;
    QComboBox* m_other;
    QLineEdit* m_value;
    std::map<std::string, double> m_others; ///< The values that were typed, by load.
    TableFrame* m_table;
};

/// The smallest faults that would be found. Measuring them is a job that the user starts.
class DetectabilityTab : public Page {
    Q_OBJECT

public:
    explicit DetectabilityTab(Workspace& workspace);

private:
    void refresh() override;
    void measure();

    FigureFrame* m_figure;
    TableFrame* m_table;
    Shared<Project> m_measured;
    DetectabilityStudy m_study;
};

} // namespace plumbline
