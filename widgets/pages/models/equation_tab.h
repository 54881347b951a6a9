#pragma once

#include "widgets/common/page.h"

namespace plumbline {

class FigureFrame;
class TableFrame;

/// The current run's model of the selected point, in the open: its equation and its components.
class EquationTab : public Page {
    Q_OBJECT

public:
    explicit EquationTab(Workspace& workspace);

private:
    void refresh() override;

    FigureFrame* m_figure;
    TableFrame* m_coefficients;
    TableFrame* m_components;
};

} // namespace plumbline
