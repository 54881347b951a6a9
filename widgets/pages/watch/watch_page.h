#pragma once

#include "core/watch/adoption.h"
#include "widgets/common/page.h"

class QComboBox;
class QTabWidget;

namespace plumbline {

class DayEdit;
class FigureFrame;
class TableFrame;

/// Surveillance: adopting models, and judging new readings against them.
class WatchPage : public Page {
    Q_OBJECT

public:
    explicit WatchPage(Workspace& workspace);

private:
    void refresh() override;
    QWidget* makeLog();
    void listRuns();
    void startAdoption();
    void review(const Adoption& adoption);
    void adopt(const Adoption& adoption);

    QComboBox* m_runs;
    DayEdit* m_until;
    QPushButton* m_adopt;
    QTabWidget* m_tabs;
    FigureFrame* m_parts;
    TableFrame* m_models;
    TableFrame* m_acknowledged;
    std::optional<Day> m_lastReading; ///< What the date was last set from.
};

} // namespace plumbline
