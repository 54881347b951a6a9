#pragma once

#include "widgets/drawing/figure_export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace plumbline {

class MessageBar;

/// Sets a figure's size, style and titles beside a preview, and writes it to a file.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Figure figure, QWidget* parent = nullptr);

    /// With the titles as the user has edited them.
    const Figure& figure() const { return m_figure; }
    ExportOptions options() const;

private:
    void addPaperSettings(QFormLayout& form);
    void addTitleEditors(QFormLayout& form);
    void applyPreset();
    void updatePreview();
    void save();

    Figure m_figure;
    QComboBox* m_format;
    QComboBox* m_preset;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_dpi;
    QCheckBox* m_greyscale;
    QLabel* m_preview;
    MessageBar* m_messages;
};

} // namespace plumbline
