#include "widgets/common/export_dialog.h"

#include "core/figures/kept_figures.h"
#include "core/figures/styling.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_editor.h"
#include "widgets/common/message_bar.h"

#include <QtWidgets>

namespace plumbline {
namespace {

QSpinBox* lengthBox(double millimetres) {
    auto* box = new QSpinBox;
    box->setRange(ExportOptions::leastMillimetres, ExportOptions::mostMillimetres);
    box->setSuffix(QStringLiteral(" mm"));
    box->setKeyboardTracking(false);
    box->setValue(
        qRound(std::clamp(millimetres, ExportOptions::leastMillimetres, ExportOptions::mostMillimetres)));
    return box;
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, Figure figure, KeptFigure kept, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_figure(std::move(figure)),
      m_kept(std::move(kept)),
      m_lastKept(m_kept.choices),
      m_row(new QHBoxLayout),
      m_format(new QComboBox),
      m_dpi(new QSpinBox),
      m_name(new QLineEdit(QString::fromStdString(m_kept.name))),
      m_preview(new QLabel),
      m_previewTimer(new QTimer(this)),
      m_messages(new MessageBar) {
    setWindowTitle(tr("Export figure"));
    m_preview->setObjectName("preview");
    m_preview->setFixedSize(660, 560);
    m_preview->setAlignment(Qt::AlignCenter);
    m_row->addWidget(m_preview);
    m_previewTimer->setSingleShot(true);
    m_previewTimer->setInterval(120);
    connect(m_previewTimer, &QTimer::timeout, this, &ExportDialog::updatePreview);

    m_format->addItems({tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)")});
    m_format->setToolTip(tr("PDF and SVG stay sharp at any size, and their text can be edited."));
    m_dpi->setRange(ExportOptions::leastDpi, ExportOptions::mostDpi);
    m_dpi->setValue(ExportOptions().dpi);
    m_dpi->setSuffix(QStringLiteral(" dpi"));
    m_dpi->setToolTip(tr("Dots per inch of a PNG. Printers ask for 300 or more."));
    m_dpi->setEnabled(false);
    connect(m_format, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_dpi->setEnabled(index == 2); });
    m_name->setObjectName("keptName");
    m_name->setCursorPosition(0);
    m_name->setToolTip(
        tr("The project keeps your choices under this name, so that you can draw the figure again."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* keepButton = buttons->addButton(tr("Keep"), QDialogButtonBox::ApplyRole);
    keepButton->setObjectName("keep");
    buttons->addButton(primaryButton(tr("Export…")), QDialogButtonBox::AcceptRole);
    connect(keepButton, &QPushButton::clicked, this, &ExportDialog::keep);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(new QLabel(tr("Name")));
    foot->addWidget(m_name, 1);
    foot->addWidget(m_format);
    foot->addWidget(m_dpi);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_row);
    column->addWidget(m_messages);
    column->addLayout(foot);
    showChoices();
}

ExportDialog::~ExportDialog() {
    delete m_editor; // A field that loses the focus still writes to the choices.
}

Figure ExportDialog::figure() const {
    return styled(m_figure, m_kept.choices);
}

ExportOptions ExportDialog::options() const {
    const FigureChoices& choices = m_kept.choices;
    return {QSizeF(choices.width, choices.height.value_or(naturalHeight(figure(), choices.width))),
            m_dpi->value(), choices.greyscale};
}

void ExportDialog::showChoices() {
    if (m_editor) {
        m_editor->hide();
        m_editor->deleteLater();
    }
    m_editor = new FigureEditor(m_figure, m_kept.choices);
    m_editor->setMinimumWidth(470);
    m_editor->insertTab(0, paperTab(), tr("Paper"));
    m_editor->setCurrentIndex(0);
    m_row->addWidget(m_editor, 1);
    connect(m_editor, &FigureEditor::changed, m_previewTimer, qOverload<>(&QTimer::start));
    connect(m_editor, &FigureEditor::refused, this,
            [this](const Message& why) { m_messages->say(Severity::Error, why); });
    updatePreview();
}

QWidget* ExportDialog::paperTab() {
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    addSize(*form);
    addLook(*form);
    auto* presets = new QHBoxLayout;
    const auto addPreset = [&](const QString& text, const char* name, const QString& tip,
                               const std::function<void()>& change) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, change] {
            change();
            showChoices();
        });
        presets->addWidget(button);
    };
    addPreset(tr("For a journal"), "journal",
              translated(Message::tr("Leave the title and notes to the caption, and letter the panels")),
              [this] { suitToJournal(m_kept.choices, m_figure); });
    addPreset(tr("Reset"), "reset", tr("Undo every choice."), [this] { m_kept.choices = {}; });
    form->addRow(QString(), presets);
    return tab;
}

void ExportDialog::addSize(QFormLayout& form) {
    auto* preset = new QComboBox;
    preset->setPlaceholderText(tr("Your own"));
    preset->addItem(tr("Double column"), 170);
    preset->addItem(tr("Single column"), 85);
    preset->addItem(tr("Slide"), 240);
    QSpinBox* width = lengthBox(m_kept.choices.width);
    m_height = lengthBox(0);
    preset->setCurrentIndex(preset->findData(width->value()));
    connect(preset, &QComboBox::activated, this, [this, preset, width](int index) {
        constexpr double slideHeight = 135;
        width->setValue(preset->currentData().toInt());
        m_kept.choices.height = index == 2 ? std::optional(slideHeight) : std::nullopt;
        m_previewTimer->start();
    });
    connect(width, &QSpinBox::valueChanged, this, [this, preset](int value) {
        m_kept.choices.width = value;
        preset->setCurrentIndex(preset->findData(value));
        m_previewTimer->start();
    });
    connect(m_height, &QSpinBox::valueChanged, this, [this](int value) {
        m_kept.choices.height = value;
        m_previewTimer->start();
    });
    form.addRow(tr("Size"), preset);
    form.addRow(tr("Width"), width);
    form.addRow(tr("Height"), m_height);
}

void ExportDialog::addLook(QFormLayout& form) {
    FigureChoices& choices = m_kept.choices;
    const auto setter = [this](auto& choice) {
        return [this, &choice](const auto& value) {
            choice = value;
            m_previewTimer->start();
        };
    };
    auto* family = new QFontComboBox;
    family->setCurrentFont(Style(Look::Paper, choices.font).font(TextSize::Normal));
    connect(family, &QFontComboBox::currentFontChanged, this,
            [set = setter(choices.font)](const QFont& chosen) { set(chosen.family().toStdString()); });
    auto* points = new QDoubleSpinBox;
    points->setRange(FigureChoices::smallestFont, FigureChoices::largestFont);
    points->setDecimals(1);
    points->setSingleStep(0.5);
    points->setSuffix(QStringLiteral(" pt"));
    points->setValue(choices.fontSize);
    connect(points, &QDoubleSpinBox::valueChanged, this,
            [set = setter(choices.fontSize)](double value) { set(value); });
    auto* legend = new EnumBox<LegendPlace>;
    legend->setValue(choices.legend);
    connect(legend, &QComboBox::activated, this,
            [legend, set = setter(choices.legend)] { set(legend->value()); });
    form.addRow(tr("Font"), family);
    form.addRow(tr("Font size"), points);
    form.addRow(tr("Legend"), legend);
    for (const auto& [text, choice] :
         {std::pair(tr("Letter the panels"), &choices.letters), std::pair(tr("Grid"), &choices.grid),
          std::pair(tr("Greyscale"), &choices.greyscale)}) {
        auto* box = new QCheckBox(text);
        box->setChecked(*choice);
        connect(box, &QCheckBox::toggled, this, [set = setter(*choice)](bool on) { set(on); });
        form.addRow(QString(), box);
    }
}

void ExportDialog::updatePreview() {
    ExportOptions shown = options();
    const QSignalBlocker quiet(m_height);
    m_height->setValue(qRound(shown.millimetres.height()));
    const QSizeF fitted = shown.millimetres.scaled(m_preview->size() - QSize(24, 24), Qt::KeepAspectRatio);
    const double dpi = 25.4 * fitted.width() / shown.millimetres.width() * devicePixelRatioF();
    shown.dpi = std::clamp(static_cast<int>(dpi), ExportOptions::leastDpi, ExportOptions::mostDpi);
    try {
        QPixmap picture = QPixmap::fromImage(figureImage(figure(), shown));
        picture.setDevicePixelRatio(std::max(devicePixelRatioF(), picture.width() / fitted.width()));
        m_preview->setPixmap(picture);
        m_messages->clear();
    } catch (const Error& error) {
        m_messages->say(Severity::Error, error.message());
    }
}

bool ExportDialog::keep() {
    m_kept.name = m_name->text().toStdString();
    try {
        m_workspace.document().edit(tr("Keep a figure"),
                                    [this](Project& project) { keepFigure(project, m_kept); });
    } catch (const Error& error) {
        m_messages->say(Severity::Error, error.message());
        return false;
    }
    m_lastKept = m_kept.choices;
    m_messages->say(Severity::Note, tr("Kept in the project."));
    return true;
}

void ExportDialog::save() {
    if ((m_kept.choices != m_lastKept || m_name->isModified() || !m_kept.parts.empty()) && !keep()) {
        return;
    }
    if (const auto path = askWhereToSave(this, windowTitle(), m_name->text(), {m_format->currentText()})) {
        try {
            exportFigure(figure(), *path, options());
            accept();
        } catch (const Error& error) {
            m_messages->say(Severity::Error, error.message());
        }
    }
}

} // namespace plumbline
