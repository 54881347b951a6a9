#pragma once

#include "widgets/pages/data/data_tab.h"

class QCheckBox;

namespace plumbline {

class FigureFrame;

/// The dam in elevation, plan or cross-section, where the user draws it and drags points into place.
class DamTab : public DataTab {
    Q_OBJECT

public:
    explicit DamTab(Workspace& workspace);

private:
    void refresh() override;
    DamView shownView() const;
    void movePoint(const std::string& name, double across, double up);
    void askForOutline();
    void askForDrawing();

    QComboBox* m_view;
    QComboBox* m_colours;
    FigureFrame* m_figure;
};

} // namespace plumbline
