#include "widgets/common/figure_editor.h"

#include "core/figures/styling.h"
#include "widgets/common/controls.h"
#include "widgets/drawing/axes.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// A matrix may name hundreds of points. The command line reaches them all.
constexpr std::size_t mostListedSeries = 100;

QWidget* scrolled(QFormLayout* form) {
    auto* sheet = new QWidget;
    sheet->setLayout(form);
    auto* area = new QScrollArea;
    area->setWidget(sheet);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

/// Its first entry leaves the choice to the figure.
template <NamedEnum Enum>
QComboBox* optionalBox(std::optional<Enum> value, const std::function<void(std::optional<Enum>)>& chosen) {
    auto* box = new EnumBox<Enum>;
    box->insertItem(0, FigureEditor::tr("Usual"));
    box->setCurrentIndex(value ? box->findData(static_cast<int>(*value)) : 0);
    QObject::connect(box, &QComboBox::activated, box, [box, chosen](int index) {
        chosen(index == 0 ? std::nullopt : std::optional(box->value()));
    });
    return box;
}

void showColour(QToolButton& button, std::optional<int> colour) {
    QPixmap swatch(14, 14);
    swatch.fill(QColor(static_cast<QRgb>(colour.value_or(0))));
    button.setIcon(colour ? swatch : QIcon());
}

} // namespace

FigureEditor::FigureEditor(const Figure& figure, FigureChoices& choices, QWidget* parent)
    : QTabWidget(parent),
      m_figure(figure),
      m_choices(choices),
      m_series(outlineOf(figure).series),
      m_table(new QTableWidget) {
    m_series.resize(std::min(m_series.size(), mostListedSeries));
    std::ranges::stable_sort(
        m_series, {}, [&](const Message& name) { return std::ranges::find(choices.order, name.english()); });
    addTab(wordsTab(), tr("Words"));
    addTab(seriesTab(), tr("Series"));
    addTab(axesTab(), tr("Axes"));
}

QWidget* FigureEditor::labelEditor(const Message& words) {
    const auto own = m_choices.labels.find(words.english());
    auto* line = new QLineEdit(own == m_choices.labels.end() ? translated(words)
                                                             : QString::fromStdString(own->second));
    line->setObjectName(QString::fromStdString("label." + words.english()));
    line->setCursorPosition(0);
    line->setToolTip(plainToolTip(translated(words)));
    line->setPlaceholderText(translated(words));
    connect(line, &QLineEdit::textChanged, this, [this, words](const QString& text) {
        m_choices.labels.erase(words.english());
        if (text != translated(words)) {
            m_choices.labels[words.english()] = text.toStdString();
        }
        emit changed();
    });
    return line;
}

QWidget* FigureEditor::wordsTab() {
    auto* title = new QLineEdit(m_choices.title ? QString::fromStdString(*m_choices.title)
                                                : translated(m_figure.title));
    title->setObjectName("title");
    title->setCursorPosition(0);
    auto* notes = new QPlainTextEdit(m_choices.notes ? QString::fromStdString(*m_choices.notes)
                                                     : sentences(m_figure.notes));
    notes->setObjectName("notes");
    notes->setMaximumHeight(5 * fontMetrics().height());
    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_choices.title = text.toStdString();
        emit changed();
    });
    connect(notes, &QPlainTextEdit::textChanged, this, [this, notes] {
        m_choices.notes = notes->toPlainText().toStdString();
        emit changed();
    });
    auto* form = new QFormLayout;
    form->addRow(tr("Title"), title);
    form->addRow(tr("Notes"), notes);
    form->addRow(headingLabel(tr("Axes and panels")));
    for (const Message& heading : outlineOf(m_figure).headings) {
        form->addRow(labelEditor(heading));
    }
    return scrolled(form);
}

QWidget* FigureEditor::seriesTab() {
    m_table->setObjectName("series");
    m_table->setColumnCount(5);
    m_table->setHorizontalHeaderLabels({QString(), tr("Label"), tr("Colour"), tr("Marker"), tr("Line")});
    dressTable(*m_table);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    listSeries();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(noteLabel(tr("Click a series' label, and move it.")), 1);
    for (const auto& [text, step] : {std::pair(tr("Up"), -1), std::pair(tr("Down"), 1)}) {
        auto* button = new QPushButton(text);
        button->setObjectName(step < 0 ? "up" : "down");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, by = step] { moveSeries(by); });
        buttons->addWidget(button);
    }
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->addWidget(m_table);
    column->addLayout(buttons);
    return tab;
}

void FigureEditor::listSeries() {
    m_table->setRowCount(0);
    for (const Message& name : m_series) {
        addSeriesRow(name);
    }
}

void FigureEditor::addSeriesRow(const Message& name) {
    const std::string key = name.english();
    const SeriesChoices chosen = m_choices.series.contains(key) ? m_choices.series.at(key) : SeriesChoices{};
    auto* shown = new QCheckBox;
    shown->setToolTip(tr("Show this series"));
    shown->setChecked(!chosen.hidden);
    connect(shown, &QCheckBox::toggled, this, [this, key](bool on) {
        changeSeries(key, [on](SeriesChoices& series) { series.hidden = !on; });
    });
    auto* colour = new QToolButton;
    colour->setText(QStringLiteral("…"));
    showColour(*colour, chosen.colour);
    connect(colour, &QToolButton::clicked, this, [this, key, colour] {
        if (const QColor picked = QColorDialog::getColor(Qt::black, this); picked.isValid()) {
            const auto rgb = static_cast<int>(picked.rgb() & RGB_MASK);
            showColour(*colour, rgb);
            changeSeries(key, [rgb](SeriesChoices& series) { series.colour = rgb; });
        }
    });
    auto* marker = optionalBox<Marker>(chosen.marker, [this, key](std::optional<Marker> value) {
        changeSeries(key, [value](SeriesChoices& series) { series.marker = value; });
    });
    auto* dash = optionalBox<Dash>(chosen.dash, [this, key](std::optional<Dash> value) {
        changeSeries(key, [value](SeriesChoices& series) { series.dash = value; });
    });
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    for (int column = 0;
         QWidget* control : std::initializer_list<QWidget*>{shown, labelEditor(name), colour, marker, dash}) {
        m_table->setCellWidget(row, column++, control);
    }
}

void FigureEditor::changeSeries(const std::string& name, const std::function<void(SeriesChoices&)>& change) {
    change(m_choices.series[name]);
    std::erase_if(m_choices.series, [](const auto& entry) { return entry.second == SeriesChoices{}; });
    emit changed();
}

void FigureEditor::moveSeries(int step) {
    const int row = m_table->currentRow();
    if (row < 0 || row + step < 0 || row + step >= m_table->rowCount()) {
        return;
    }
    std::swap(m_series[row], m_series[row + step]);
    m_choices.order.clear();
    std::ranges::transform(m_series, std::back_inserter(m_choices.order), &Message::english);
    listSeries();
    m_table->setCurrentCell(row + step, 1);
    emit changed();
}

QWidget* FigureEditor::limitsEditor(const Axis& axis, std::map<std::string, AxisLimits>& all,
                                    const std::string& letter) {
    const AxisLimits limits = all.contains(letter) ? all.at(letter) : AxisLimits{};
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    const auto addEnd = [&](std::optional<double> end, const QString& placeholder) {
        auto* line = new QLineEdit(!end                            ? QString()
                                   : axis.scale == Scale::Calendar ? valueText(axis, *end)
                                                                   : QString::number(*end, 'g', 12));
        line->setPlaceholderText(axis.scale == Scale::Calendar ? tr("YYYY-MM-DD") : placeholder);
        row->addWidget(line);
        return line;
    };
    QLineEdit* from = addEnd(limits.from, tr("from"));
    QLineEdit* to = addEnd(limits.to, tr("to"));
    const auto read = [this, &axis, &all, letter, from, to] {
        try {
            const AxisLimits typed{typedLimit(axis, from->text().toStdString()),
                                   typedLimit(axis, to->text().toStdString())};
            requireDrawable(axis, typed);
            all[letter] = typed;
            std::erase_if(all, [](const auto& entry) { return entry.second == AxisLimits{}; });
            emit changed();
        } catch (const Error& error) {
            emit refused(error.message());
        }
    };
    connect(from, &QLineEdit::editingFinished, this, read);
    connect(to, &QLineEdit::editingFinished, this, read);
    return pair;
}

QWidget* FigureEditor::axesTab() {
    auto* form = new QFormLayout;
    if (!m_figure.parts.empty()) {
        form->addRow(noteLabel(translated(
            Message::tr("Set the limits in each part of a composed figure, and keep that part by name."))));
    }
    for (std::size_t i = 0; i < m_figure.panels.size(); ++i) {
        const Panel& panel = m_figure.panels[i];
        const std::string letter = panelLetter(i);
        form->addRow(headingLabel(translated(
            Message::tr("(%1) %2").arg(letter).arg(panel.title.empty() ? panel.y.title : panel.title))));
        if (panel.x.scale != Scale::Categories) {
            form->addRow(tr("Horizontal axis"), limitsEditor(panel.x, m_choices.xLimits, letter));
        }
        if (panel.y.scale != Scale::Categories) {
            form->addRow(tr("Vertical axis"), limitsEditor(panel.y, m_choices.yLimits, letter));
        }
    }
    return scrolled(form);
}

} // namespace plumbline
