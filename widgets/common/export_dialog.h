#pragma once

#include "widgets/drawing/figure_export.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTimer;

namespace plumbline {

class FigureEditor;
class MessageBar;
class Workspace;

/// Edits a figure beside a preview, writes it to a file, and keeps the choices in the project.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `kept` says what the figure shows, and holds the name and the choices to start from.
    ExportDialog(Workspace& workspace, Figure figure, KeptFigure kept, QWidget* parent = nullptr);
    ~ExportDialog() override;

    /// As the user has edited it.
    Figure figure() const;
    ExportOptions options() const;

private:
    /// Builds the tabs anew from the choices.
    void showChoices();
    QWidget* paperTab();
    void addSize(QFormLayout& form);
    void addLook(QFormLayout& form);
    void updatePreview();
    /// Returns whether it worked.
    bool keep();
    void save();

    Workspace& m_workspace;
    Figure m_figure;
    KeptFigure m_kept;
    FigureChoices m_lastKept;
    QHBoxLayout* m_row;
    FigureEditor* m_editor = nullptr;
    QComboBox* m_format;
    QSpinBox* m_dpi;
    QSpinBox* m_height = nullptr;
    QLineEdit* m_name;
    QLabel* m_preview;
    QTimer* m_previewTimer;
    MessageBar* m_messages;
};

} // namespace plumbline
