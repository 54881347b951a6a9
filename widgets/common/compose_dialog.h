#pragma once

#include "widgets/state/workspace.h"

#include <QDialog>

class QListWidget;
class QSpinBox;

namespace plumbline {

class MessageBar;

/// Lists the project's kept figures and the catalogue's kinds. It opens one for export, or composes several
/// into lettered panels. It deletes itself once closed.
class ComposeDialog : public QDialog {
    Q_OBJECT

public:
    ComposeDialog(Workspace& workspace, QWidget* parent);

private:
    void listFigures();
    void addPart();
    void forgetCurrent();
    KeptFigure chosenFigure() const;
    void draw();

    Workspace& m_workspace;
    QListWidget* m_offered;
    QListWidget* m_parts;
    QSpinBox* m_columns;
    MessageBar* m_messages;
};

} // namespace plumbline
