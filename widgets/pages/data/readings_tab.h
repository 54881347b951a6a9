#pragma once

#include "widgets/pages/data/data_tab.h"

class QLabel;
class QTableView;

namespace plumbline {

class ReadingsModel;
struct ReadingsGrid;

/// The readings of one instrument system, or of the loads, within the time window. Typing corrects one.
class ReadingsTab : public DataTab {
    Q_OBJECT

public:
    explicit ReadingsTab(Workspace& workspace);

private:
    void refresh() override;
    void showGrid(ReadingsGrid grid);
    void correct(const std::string& series, Instant time, const QString& text);
    void copySelection() const;
    void exportAll();

    QComboBox* m_system;
    ReadingsModel* m_model;
    QTableView* m_view;
    QLabel* m_note;
    std::string m_followedPoint; ///< Choosing another point shows its system.
};

} // namespace plumbline
