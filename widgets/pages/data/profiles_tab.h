#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QLineEdit;

namespace plumbline {

class FigureFrame;

/// The profiles along the selected point's plumb line and along the crest, on dates that the user types.
class ProfilesTab : public QWidget {
    Q_OBJECT

public:
    explicit ProfilesTab(Workspace& workspace);

    void refresh();

private:
    Workspace& m_workspace;
    QLineEdit* m_dates;
    FigureFrame* m_line;
    FigureFrame* m_crest;
};

} // namespace plumbline
