#pragma once

#include "widgets/pages/data/data_tab.h"

class QStackedWidget;

namespace plumbline {

class FigureFrame;
class TableFrame;

/// What the record is made of: its points, loads and lines, when each was read, and what has been changed.
class InstrumentsTab : public DataTab {
    Q_OBJECT

public:
    enum View { Points, Loads, Lines, Availability, Log };

    explicit InstrumentsTab(Workspace& workspace);

private:
    void refresh() override;
    void addSeriesButtons();
    void addLineButtons();
    /// Shows the button on those views alone.
    void addViewButton(const char* name, const QString& label, const QString& tip,
                       const std::vector<View>& views, const std::function<void()>& action);
    /// The first column of the selected row. Throws Error if no row is selected.
    static std::string chosenIn(const TableFrame& table);

    QStackedWidget* m_views;
    TableFrame* m_loads;
    TableFrame* m_lines;
    FigureFrame* m_availability;
    TableFrame* m_log;
};

} // namespace plumbline
