#pragma once

#include "core/watch/data_care.h"
#include "widgets/common/page.h"

class QComboBox;

namespace plumbline {

class FigureFrame;
class TableFrame;

/// Masks, sensor replacements, events, and suggested spikes and steps. The raw readings never change.
class DataCareTab : public Page {
    Q_OBJECT

public:
    explicit DataCareTab(Workspace& workspace);

private:
    void refresh() override;
    QWidget* makeBody();
    void listSeries();
    /// On the chosen series, over the period that is zoomed in on or else the day of its last reading.
    Correction draft() const;
    void findSuggestions();
    std::vector<Suggestion> chosenSuggestions() const;
    void acceptChosen();
    void rejectChosen();
    void removeChosen();

    QComboBox* m_series;
    FigureFrame* m_figure;
    TableFrame* m_corrections;
    TableFrame* m_suggestions;
    std::optional<std::vector<Suggestion>> m_found; ///< By the last search.
    std::vector<Suggestion> m_open;                 ///< Those neither accepted nor rejected since.
};

} // namespace plumbline
