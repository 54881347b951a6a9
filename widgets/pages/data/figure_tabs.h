#pragma once

#include "widgets/pages/data/data_tab.h"

class QLineEdit;

/// The tabs that show the everyday figures of the selected point.
namespace plumbline {

class FigureFrame;
class SeriesList;
class TableFrame;

/// The point, its line or any chosen series over time. Shift and dragging masks what is shown.
class ProcessLinesTab : public DataTab {
    Q_OBJECT

public:
    explicit ProcessLinesTab(Workspace& workspace);

private:
    void refresh() override;
    std::vector<std::string> shownPoints() const;

    QComboBox* m_shown;
    SeriesList* m_chosen;
    FigureFrame* m_figure;
};

/// Several points at one time: along a line, down a section, along the crest, or under the dam.
class ProfilesTab : public DataTab {
    Q_OBJECT

public:
    explicit ProfilesTab(Workspace& workspace);

private:
    void refresh() override;

    QComboBox* m_form;
    QComboBox* m_line;
    QLineEdit* m_dates;
    QLineEdit* m_reference;
    FigureFrame* m_figure;
};

/// The point against another series, and its loop against the reservoir level.
class CorrelationTab : public DataTab {
    Q_OBJECT

public:
    explicit CorrelationTab(Workspace& workspace);

private:
    void refresh() override;

    QComboBox* m_other;
    FigureFrame* m_against;
    FigureFrame* m_loop;
};

/// The point year over year, and its yearly extremes.
class YearsTab : public DataTab {
    Q_OBJECT

public:
    explicit YearsTab(Workspace& workspace);

private:
    void refresh() override;

    FigureFrame* m_years;
    TableFrame* m_extremes;
};

} // namespace plumbline
