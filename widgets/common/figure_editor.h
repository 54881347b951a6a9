#pragma once

#include "core/figures/figure.h"

#include <QTabWidget>

class QTableWidget;

namespace plumbline {

/// Tabs of controls for a figure's words, series and axes.
class FigureEditor : public QTabWidget {
    Q_OBJECT

public:
    /// It changes `choices` in place. Both must outlive it.
    FigureEditor(const Figure& figure, FigureChoices& choices, QWidget* parent = nullptr);

signals:
    void changed();
    void refused(const plumbline::Message& why);

private:
    QWidget* wordsTab();
    QWidget* seriesTab();
    QWidget* axesTab();
    QWidget* labelEditor(const Message& words);
    QWidget* limitsEditor(const Axis& axis, std::map<std::string, AxisLimits>& all,
                          const std::string& letter);
    void listSeries();
    void addSeriesRow(const Message& name);
    void moveSeries(int step);
    /// Keeps no entry for a series that is as the figure has it.
    void changeSeries(const std::string& name, const std::function<void(SeriesChoices&)>& change);

    const Figure& m_figure;
    FigureChoices& m_choices;
    std::vector<Message> m_series; ///< In the chosen order.
    QTableWidget* m_table;
};

} // namespace plumbline
