#include "widgets/common/export_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/message_bar.h"

#include <QtWidgets>

namespace plumbline {

ExportDialog::ExportDialog(Figure figure, QWidget* parent)
    : QDialog(parent),
      m_figure(std::move(figure)),
      m_format(new QComboBox),
      m_preset(new QComboBox),
      m_width(new QSpinBox),
      m_height(new QSpinBox),
      m_dpi(new QSpinBox),
      m_greyscale(new QCheckBox(tr("Greyscale"))),
      m_preview(new QLabel),
      m_messages(new MessageBar) {
    setWindowTitle(tr("Export figure"));
    auto* form = new QFormLayout;
    addPaperSettings(*form);
    addTitleEditors(*form);
    m_preview->setObjectName("preview");
    m_preview->setFixedSize(680, 500);
    m_preview->setAlignment(Qt::AlignCenter);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(primaryButton(tr("Export…")), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_preview, 0, 0);
    grid->addLayout(form, 0, 1);
    grid->addWidget(m_messages, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnMinimumWidth(1, 320);
    applyPreset();
}

ExportOptions ExportDialog::options() const {
    return {QSizeF(m_width->value(), m_height->value()), m_dpi->value(), m_greyscale->isChecked()};
}

void ExportDialog::addPaperSettings(QFormLayout& form) {
    m_format->addItems({tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)")});
    m_format->setToolTip(tr("PDF and SVG stay sharp at any size, and their text can be edited."));
    m_preset->addItem(tr("Double column"), QSizeF(170, naturalHeight(m_figure, 170)));
    m_preset->addItem(tr("Single column"), QSizeF(85, naturalHeight(m_figure, 85)));
    m_preset->addItem(tr("Slide"), QSizeF(240, 135));
    m_preset->setToolTip(tr("The usual sizes of a report's page and of a slide. Text is always 7.5 points."));
    for (QSpinBox* length : {m_width, m_height}) {
        length->setRange(ExportOptions::leastMillimetres, ExportOptions::mostMillimetres);
        length->setSuffix(QStringLiteral(" mm"));
        length->setKeyboardTracking(false);
        connect(length, &QSpinBox::valueChanged, this, &ExportDialog::updatePreview);
    }
    m_dpi->setRange(ExportOptions::leastDpi, ExportOptions::mostDpi);
    m_dpi->setValue(ExportOptions().dpi);
    m_dpi->setSuffix(QStringLiteral(" dpi"));
    m_dpi->setToolTip(tr("Dots per inch of a PNG. Printers ask for 300 or more."));
    m_dpi->setEnabled(false);
    m_greyscale->setToolTip(tr("For printing without colour: lines differ by their dashes."));

    form.addRow(tr("Format"), m_format);
    form.addRow(tr("Size"), m_preset);
    form.addRow(tr("Width"), m_width);
    form.addRow(tr("Height"), m_height);
    form.addRow(tr("Resolution"), m_dpi);
    form.addRow(QString(), m_greyscale);
    connect(m_format, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_dpi->setEnabled(index == 2); });
    connect(m_preset, &QComboBox::activated, this, &ExportDialog::applyPreset);
    connect(m_greyscale, &QCheckBox::toggled, this, &ExportDialog::updatePreview);
}

void ExportDialog::addTitleEditors(QFormLayout& form) {
    const auto addEditor = [&](const QString& label, const std::vector<Message*>& titles) {
        auto* editor = new QLineEdit(translated(*titles.front()));
        editor->setCursorPosition(0);
        form.addRow(label, editor);
        connect(editor, &QLineEdit::textChanged, this, [this, titles](const QString& text) {
            for (Message* title : titles) {
                *title = verbatim(text);
            }
            updatePreview();
        });
    };
    addEditor(tr("Title"), {&m_figure.title});
    for (const auto& [label, axis] :
         {std::pair(tr("Horizontal axis"), &Panel::x), std::pair(tr("Vertical axis"), &Panel::y)}) {
        // Axes with one title are renamed together.
        std::vector<std::vector<Message*>> groups;
        for (Panel& panel : m_figure.panels) {
            Message* title = &(panel.*axis).title;
            const auto same =
                std::ranges::find_if(groups, [&](const auto& group) { return *group.front() == *title; });
            if ((panel.*axis).scale != Scale::Hidden) {
                (same == groups.end() ? groups.emplace_back() : *same).push_back(title);
            }
        }
        for (const std::vector<Message*>& group : groups) {
            addEditor(label, group);
        }
    }
}

void ExportDialog::applyPreset() {
    const QSize size = m_preset->currentData().toSizeF().toSize();
    const QSignalBlocker quietWidth(m_width);
    const QSignalBlocker quietHeight(m_height);
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    updatePreview();
}

void ExportDialog::updatePreview() {
    ExportOptions shown = options();
    const QSizeF fitted = shown.millimetres.scaled(m_preview->size() - QSize(24, 24), Qt::KeepAspectRatio);
    const double dpi = 25.4 * fitted.width() / shown.millimetres.width() * devicePixelRatioF();
    shown.dpi = std::clamp(static_cast<int>(dpi), ExportOptions::leastDpi, ExportOptions::mostDpi);
    QPixmap picture = QPixmap::fromImage(figureImage(m_figure, shown));
    picture.setDevicePixelRatio(std::max(devicePixelRatioF(), picture.width() / fitted.width()));
    m_preview->setPixmap(picture);
}

void ExportDialog::save() {
    if (const auto path =
            askWhereToSave(this, windowTitle(), translated(m_figure.title), {m_format->currentText()})) {
        try {
            exportFigure(m_figure, *path, options());
            accept();
        } catch (const Error& error) {
            m_messages->say(Severity::Error, error.message());
        }
    }
}

} // namespace plumbline
